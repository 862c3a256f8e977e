import { ERROR_LEVELS, hasErrorLevel } from "./levels.ts";
import { LiteralTable, SHORTEST_SEARCHABLE } from "./literal-table.ts";

/** A line that is worth parsing. */
export interface Mark {
  index: number;
  /** A hash of the literals and error levels that it holds. */
  holds: number;
}

/** What a scan finds: where the lines start, and the marked ones in order. */
export interface Scan {
  starts: Int32Array;
  marks: Mark[];
}

const LINE_FEED = 0x0a;
const LONGEST_ENVELOPE = 160;

let suspects = new Int32Array(0);

/** Finds the lines that hold an error level or one of the literals, in any case. */
export class Scanner {
  readonly #table: LiteralTable;
  /** A literal is too short to search for, so every line must be parsed. */
  readonly #marksAll: boolean;

  constructor(literals: readonly string[], sample: Uint8Array) {
    this.#marksAll = literals.some((literal) => literal.length < SHORTEST_SEARCHABLE);
    this.#table = new LiteralTable(this.#marksAll ? [] : [...literals, ...ERROR_LEVELS], sample);
  }

  /** The bytes must start their buffer. */
  scan(bytes: Uint8Array): Scan {
    const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    if (suspects.length <= words.length) suspects = new Int32Array(bytes.length + 1);
    const count = findSuspects(words, this.#table.isTaken, suspects);
    // The bytes after the last whole word.
    suspects[count] = words.length;
    const { starts, marks } = examine(bytes, words, suspects.subarray(0, count + 1), this.#table);
    if (!this.#marksAll) return { starts, marks };
    return { starts, marks: Array.from(starts.subarray(1), (_, index) => ({ index, holds: 0 })) };
  }
}

/**
 * Notes the words that may be a literal's piece, or hold a line feed or one of the capitals up to G, with which the
 * error levels start. This loop alone sees every word, and a call or a named constant in it costs half as much again.
 */
function findSuspects(words: Int32Array, isTaken: Uint8Array, found: Int32Array): number {
  let count = 0;
  for (let step = 0, steps = words.length; step < steps; step++) {
    const word = words[step] ?? 0;
    // `slotOf`, written out.
    const isPiece = isTaken[Math.imul(word | 0x20202020, 0x9e3779b1) >>> 15] ?? 0;
    // Each wanted byte is made zero, so that taking one from it sets its highest bit.
    const feeds = (word ^ 0x0a0a0a0a) - 0x01010101;
    const capitals = ((word & 0x78787878) ^ 0x40404040) - 0x01010101;
    if ((isPiece | ((feeds | capitals) & 0x80808080)) !== 0) found[count++] = step;
  }
  return count;
}

function examine(bytes: Uint8Array, words: Int32Array, steps: Int32Array, table: LiteralTable): Scan {
  const starts = [0];
  const marks: Mark[] = [];
  let last: Mark | undefined;
  const mark = (at: number, hash: number) => {
    const index = starts.length - 1;
    if (last?.index === index) last.holds = (last.holds + hash) | 0;
    else if (!isInEnvelope(bytes, starts[index] ?? 0, at)) marks.push((last = { index, holds: hash }));
  };
  for (let next = 0; next < steps.length; next++) {
    const start = (steps[next] ?? 0) * 4;
    const literals = start < words.length * 4 ? table.literalsAt(bytes, start, words[start >> 2] ?? 0) : 0;
    if (literals !== 0) mark(start, literals);
    for (let at = start, end = Math.min(start + 4, bytes.length); at < end; at++) {
      const byte = bytes[at] ?? 0;
      if (byte === LINE_FEED) starts.push(at + 1);
      else if ((byte & 0xf8) === 0x40 && hasErrorLevel(bytes, at)) mark(at, 1);
    }
  }
  if (starts.at(-1) !== bytes.length) starts.push(bytes.length);
  return { starts: new Int32Array(starts), marks };
}

/** Whether `at` is in a journal's `… host kube-apiserver[1711]: `, which each line has and no signature sees. */
function isInEnvelope(bytes: Uint8Array, start: number, at: number): boolean {
  if (at - start > LONGEST_ENVELOPE) return false;
  let next = start;
  for (; bytes[next] !== 0x5b; next++) {
    const byte = bytes[next] ?? 0;
    const isMessage = byte === 0x22 || byte === 0x5d || (byte === 0x3a && bytes[next + 1] === 0x20);
    if (isMessage || byte < 0x20) return false;
  }
  if (next < at || bytes[next - 1] === 0x20) return false;
  do next++;
  while ((bytes[next] ?? 0) >= 0x30 && (bytes[next] ?? 0) <= 0x39);
  return bytes[next] === 0x5d && bytes[next + 1] === 0x3a && bytes[next + 2] === 0x20;
}
