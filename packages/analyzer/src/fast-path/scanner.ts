/** What a scan finds: where the lines start, and the indexes of those worth parsing, in order. */
export interface Scan {
  starts: Int32Array;
  marked: number[];
}

/** How loggers that spell their levels in lower case mark an error. `startsErrorLevel` knows the upper-case ones. */
const ERROR_LEVELS = [
  ...["error", "fatal", "panic", "crit"].flatMap((level) => [
    `level=${level}`,
    `level":"${level}`,
    `level\\":\\"${level}`,
  ]),
  ...["error", "fatal", "panic"].flatMap((level) => [`\t${level}\t`, `[${level}]`]),
  ...[0, 1, 2, 3].map((priority) => `"priority":"${priority}"`),
  "panic: ",
  "fatal error: ",
];

const TABLE_BITS = 18;
const FOLD_CASE = 0x20202020;
const SAMPLE_BYTES = 1 << 17;
const encoder = new TextEncoder();

function slotOf(word: number): number {
  return Math.imul(word | FOLD_CASE, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | ((bytes[at + 3] ?? 0) << 24);
}

/**
 * Searches bytes for thousands of literals at once, four bytes at a step. Wherever a literal stands, one of any four
 * neighbouring four-byte pieces of it falls on a step; so a table of such pieces tells where a comparison can pay.
 * Each literal gives the four pieces that are rarest in a sample of the log itself.
 */
export class Scanner {
  /** By slot, 1 + the index of its first entry; 0 for none. */
  readonly #slots = new Uint16Array(1 << TABLE_BITS);
  readonly #buckets: { literal: Uint8Array; offset: number }[][] = [];
  /** A literal too short to search for: every line must be parsed. */
  readonly #marksAll: boolean;

  constructor(literals: readonly string[], sample: Uint8Array) {
    const frequency = new Uint16Array(1 << TABLE_BITS);
    for (let at = 0; at < Math.min(sample.length, SAMPLE_BYTES); at += 3) {
      const slot = slotOf(wordAt(sample, at));
      frequency[slot] = (frequency[slot] ?? 0) + 1;
    }
    this.#marksAll = literals.some((literal) => literal.length < 7);
    for (const text of [...literals, ...ERROR_LEVELS]) this.#add(encoder.encode(text), frequency);
  }

  scan(bytes: Uint8Array): Scan {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
    const starts = lineStarts(bytes, words);
    const lines = starts.length - 1;
    if (this.#marksAll) return { starts, marked: Array.from({ length: lines }, (_, index) => index) };

    const slots = this.#slots;
    const marked: number[] = [];
    let line = 0;
    for (let step = 0; step < words.length; step++) {
      const word = words[step] ?? 0;
      const bucket = slots[slotOf(word)] ?? 0;
      // Zero in each byte that is one of `@` to `G`.
      const capitals = (word & 0xf8f8f8f8) ^ 0x40404040;
      const hasCapital = ((capitals - 0x01010101) & ~capitals & 0x80808080) !== 0;
      if (bucket === 0 && !hasCapital) continue;
      const at = step << 2;
      const found = Math.max(
        bucket === 0 ? -1 : this.#literalAt(bytes, at, bucket),
        hasCapital ? errorLevelIn(bytes, at) : -1,
      );
      if (found < 0) continue;
      while ((starts[line + 1] ?? Infinity) <= found) line++;
      if (marked.at(-1) !== line) marked.push(line);
      step = Math.max(step, ((starts[line + 1] ?? 0) >> 2) - 1);
    }
    return { starts, marked };
  }

  #literalAt(bytes: Uint8Array, at: number, bucket: number): number {
    for (const { literal, offset } of this.#buckets[bucket - 1] ?? []) {
      const start = at - offset;
      let same = 0;
      while (same < literal.length && ((bytes[start + same] ?? 0) | 0x20) === ((literal[same] ?? 0) | 0x20)) same++;
      if (same === literal.length) return at;
    }
    return -1;
  }

  #add(literal: Uint8Array, frequency: Uint16Array): void {
    const slots = Array.from({ length: Math.max(0, literal.length - 3) }, (_, offset) =>
      slotOf(wordAt(literal, offset)),
    );
    const costAt = (first: number) =>
      slots.slice(first, first + 4).reduce((sum, slot) => sum + (frequency[slot] ?? 0), 0);
    let best = 0;
    for (let first = 1, least = costAt(0); first + 4 <= slots.length && least > 0; first++) {
      if (costAt(first) < least) [best, least] = [first, costAt(first)];
    }
    slots.slice(best, best + 4).forEach((slot, index) => {
      this.#slots[slot] ||= this.#buckets.push([]);
      this.#buckets[(this.#slots[slot] ?? 0) - 1]?.push({ literal, offset: best + index });
    });
  }
}

function lineStarts(bytes: Uint8Array, words: Int32Array): Int32Array {
  const starts = [0];
  const addAfterFeeds = (from: number, to: number) => {
    for (let at = from; at < to; at++) if (bytes[at] === 0x0a) starts.push(at + 1);
  };
  for (let step = 0; step < words.length; step++) {
    const feeds = (words[step] ?? 0) ^ 0x0a0a0a0a;
    if (((feeds - 0x01010101) & ~feeds & 0x80808080) !== 0) addAfterFeeds(step << 2, (step + 1) << 2);
  }
  addAfterFeeds(words.length << 2, bytes.length);
  if (starts.at(-1) !== bytes.length) starts.push(bytes.length);
  return Int32Array.from(starts);
}

const LEVEL_WORDS = new Set(["ERRO", "FATA", "CRIT", "ALER"].map((word) => wordAt(encoder.encode(word), 0)));

/** Where among four bytes an error level starts: klog's `E0323 `, capnslog's `E | `, or a word such as `ERROR`. */
function errorLevelIn(bytes: Uint8Array, from: number): number {
  for (let at = from; at < from + 4; at++) {
    const letter = bytes[at] ?? 0;
    const next = bytes[at + 1] ?? 0;
    if ((letter & 0xf8) !== 0x40 || next > 0x5a) continue;
    const isKlog = (letter === 0x45 || letter === 0x46) && (next === 0x30 || next === 0x31) && bytes[at + 5] === 0x20;
    const isCapnslog = (letter === 0x45 || letter === 0x43) && next === 0x20 && bytes[at + 2] === 0x7c;
    if (isKlog || isCapnslog || LEVEL_WORDS.has(wordAt(bytes, at))) return at;
  }
  return -1;
}
