/** Hashes of a line, from coarse to fine. */
export interface Fingerprint {
  /** The literals that it holds, and its number of words. */
  family: number;
  /** Its words that have no digit. */
  template: number;
  /** All of it, but for the minutes' last digit and the seconds of its times. */
  variant: number;
  /** Its start up to the tens of minutes, so that the picks from a long run of lines show no pause that is not there. */
  period: number;
}

const [LETTER, DIGIT, SEPARATOR, COLON] = [0, 1, 2, 4];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (character === ":") return COLON;
  return /\d/.test(character) ? DIGIT : /[\t\n\r "=,()[\]]/.test(character) ? SEPARATOR : LETTER;
});

/** One step of a hash. */
export function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}

export function fingerprint(bytes: Uint8Array, start: number, end: number, holds: number): Fingerprint {
  const classes = CLASSES;
  let words = 0;
  let template = 0;
  let variant = 0;
  let period = 0;
  let word = 0;
  let seen = LETTER;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    const kind = classes[byte] ?? LETTER;
    if (kind < SEPARATOR) {
      word = ((word << 5) - word + byte) | 0;
      seen |= kind;
    } else if (kind === SEPARATOR) {
      template = mix(template, (seen === DIGIT ? 0 : word) + byte);
      variant = mix(variant, word + byte);
      // Go pads its numbers with spaces.
      if (word !== 0) words++;
      word = 0;
      seen = LETTER;
    } else if (seen === DIGIT && at + 5 < end && bytes[at + 3] === 0x3a && classes[bytes[at + 5] ?? 0] === DIGIT) {
      word = mix(word, bytes[at + 1] ?? 0);
      period ||= mix(variant, word);
      at += 5;
      if (bytes[at + 1] === 0x2e) for (at++; classes[bytes[at + 1] ?? 0] === DIGIT;) at++;
    }
  }
  // Without their lowest bit they are small integers, which a Map takes faster.
  return {
    family: mix(holds, words) >> 1,
    template: template >> 1,
    variant: mix(variant, word) >> 1,
    period: period >> 1,
  };
}
