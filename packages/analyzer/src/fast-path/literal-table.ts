import { wordAt } from "./words.ts";

const TABLE_BITS = 17;
const FOLD_CASE = 0x20202020;
const SAMPLE_BYTES = 1 << 17;
const PIECES = 4;
export const SHORTEST_SEARCHABLE = 7;

interface Literal {
  /** In the one case that `FOLD_CASE` gives. */
  bytes: Uint8Array;
  /** By offset, the slot of the four bytes that start there. */
  slots: Int32Array;
  hash: number;
}

/** Four bytes of a literal, in the chain of those that share a slot. */
interface Piece {
  literal: Literal;
  offset: number;
  next: Piece | undefined;
}

const encoder = new TextEncoder();
// A table is made for each file, from nearly the same literals.
const prepared = new Map<string, Literal>();

function slotOf(word: number): number {
  return Math.imul(word | FOLD_CASE, 0x9e3779b1) >>> (32 - TABLE_BITS);
}

function prepare(text: string): Literal {
  const bytes = encoder.encode(text).map((byte) => byte | FOLD_CASE);
  const slots = new Int32Array(Math.max(0, bytes.length - 3)).map((_, offset) => slotOf(wordAt(bytes, offset)));
  const literal = { bytes, slots, hash: slots.reduce((hash, slot) => Math.imul(hash ^ slot, 0x01000193), 1) };
  prepared.set(text, literal);
  return literal;
}

/**
 * Lets a search for thousands of literals go four bytes at a step. Wherever a literal stands, one of any four
 * neighbouring four-byte pieces of it falls on a step; so a table of such pieces tells where a comparison can pay.
 * Each literal gives the four pieces that are rarest in a sample of the log itself.
 */
export class LiteralTable {
  /** By slot, 1 if it has a chain. It is small enough to stay in the processor's cache. */
  readonly isTaken = new Uint8Array(1 << TABLE_BITS);
  readonly #chains = new Map<number, Piece>();

  constructor(literals: readonly string[], sample: Uint8Array) {
    const frequency = new Uint16Array(1 << TABLE_BITS);
    for (let at = 0; at < Math.min(sample.length, SAMPLE_BYTES); at += 3) {
      const slot = slotOf(wordAt(sample, at));
      frequency[slot] = (frequency[slot] ?? 0) + 1;
    }
    for (const text of literals) {
      const literal = prepared.get(text) ?? prepare(text);
      const first = rarestPieces(literal.slots, frequency);
      for (let offset = first; offset < first + PIECES; offset++) this.#add(literal, offset);
    }
  }

  /** The sum of the hashes of the literals that have the word at `at` for a piece, and stand there whole. */
  literalsAt(bytes: Uint8Array, at: number, word: number): number {
    const slot = slotOf(word);
    if (this.isTaken[slot] === 0) return 0;
    let sum = 0;
    for (let piece = this.#chains.get(slot); piece; piece = piece.next) {
      if (standsAt(bytes, at - piece.offset, piece.literal.bytes)) sum = (sum + piece.literal.hash) | 0;
    }
    return sum;
  }

  #add(literal: Literal, offset: number): void {
    const slot = literal.slots[offset] ?? 0;
    this.isTaken[slot] = 1;
    this.#chains.set(slot, { literal, offset, next: this.#chains.get(slot) });
  }
}

function rarestPieces(slots: Int32Array, frequency: Uint16Array): number {
  let best = 0;
  for (let first = 0, least = Infinity; first + PIECES <= slots.length && least > 0; first++) {
    let cost = 0;
    for (let offset = first; offset < first + PIECES; offset++) cost += frequency[slots[offset] ?? 0] ?? 0;
    if (cost < least) [best, least] = [first, cost];
  }
  return best;
}

function standsAt(bytes: Uint8Array, start: number, literal: Uint8Array): boolean {
  if (start < 0 || start + literal.length > bytes.length) return false;
  for (let index = 0; index < literal.length; index++) {
    if (((bytes[start + index] ?? 0) | 0x20) !== literal[index]) return false;
  }
  return true;
}
