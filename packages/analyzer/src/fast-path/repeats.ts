import type { Block } from "./block.ts";

/** A line to parse, and how many lines it stands for. */
export interface Pick {
  index: number;
  count: number;
}

interface Group {
  first: number;
  last: number;
  count: number;
}

// In a storm of one message, this many of its variants are told apart in each block; the rest count as one.
const VARIANTS_PER_TEMPLATE = 24;
const FEW_LINES = 16;

const [OTHER, DIGIT, SEPARATOR] = [0, 1, 2];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return /\d/.test(character) ? DIGIT : /[\s"=,()[\]]/.test(character) ? SEPARATOR : OTHER;
});

/** Of lines that differ only in their time, the first and the last are enough. */
export function pickLines(block: Block, marked: readonly number[]): Pick[] {
  if (marked.length <= FEW_LINES) return marked.map((index) => ({ index, count: 1 }));
  const templates = new Map<number, Map<number | undefined, Group>>();
  for (const index of marked) {
    const [template, variant] = fingerprint(block.bytes, block.starts[index] ?? 0, block.starts[index + 1] ?? 0);
    let variants = templates.get(template);
    if (!variants) templates.set(template, (variants = new Map<number | undefined, Group>()));
    const key = variants.size < VARIANTS_PER_TEMPLATE || variants.has(variant) ? variant : undefined;
    const group = variants.get(key);
    if (!group) variants.set(key, { first: index, last: index, count: 1 });
    else {
      group.last = index;
      group.count++;
    }
  }
  return [...templates.values()]
    .flatMap((variants) => [...variants.values()])
    .flatMap(({ first, last, count }) => [
      { index: first, count: 1 },
      ...(count > 1 ? [{ index: last, count: count - 1 }] : []),
    ])
    .sort((left, right) => left.index - right.index);
}

/** Two hashes of a line: without every word that has a digit, and without its times of day below ten minutes. */
function fingerprint(bytes: Uint8Array, start: number, end: number): [template: number, variant: number] {
  let template = 0;
  let variant = 0;
  let word = 0;
  let hasDigit = false;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    const kind = CLASSES[byte];
    variant = (Math.imul(variant, 0x01000193) + byte) | 0;
    if (kind === SEPARATOR) {
      template = (Math.imul(template, 0x01000193) + (hasDigit ? 0 : word) + byte) | 0;
      word = 0;
      hasDigit = false;
    } else if (kind === OTHER) word = (Math.imul(word, 31) + byte) | 0;
    else {
      hasDigit = true;
      if (bytes[at - 1] === 0x3a && bytes[at + 2] === 0x3a) at = endOfTime(bytes, at + 2) - 1;
    }
  }
  return [template, variant];
}

/** Past `:SS.ffffff`. */
function endOfTime(bytes: Uint8Array, colon: number): number {
  let at = colon + 3;
  if (bytes[at] === 0x2e) for (at++; CLASSES[bytes[at] ?? 0] === DIGIT;) at++;
  return at;
}
