import { randomBelow } from "../random.ts";

/**
 * Renames strings of bits so that two share as long a prefix afterwards as they did before. Whether a bit is flipped is
 * drawn once for each prefix. The pairs of a map hold all that was drawn, so a later run goes on from them.
 */
export class PrefixTree {
  readonly #flips = new Map<string, boolean>();

  remember(real: string, pseudonym: string, from: number): void {
    for (let at = from; at < real.length; at++) this.#flips.set(real.slice(0, at), real[at] !== pseudonym[at]);
  }

  /** The bits from `from` on. Those that should stay do, unless an earlier address has settled otherwise. */
  rename(real: string, from: number, shouldStay: (at: number) => boolean): string {
    let renamed = "";
    for (let at = from; at < real.length; at++) {
      const prefix = real.slice(0, at);
      const isFlipped = this.#flips.get(prefix) ?? (!shouldStay(at) && randomBelow(2) === 1);
      this.#flips.set(prefix, isFlipped);
      renamed += isFlipped === (real[at] === "0") ? "1" : "0";
    }
    return renamed;
  }
}

export function toBits(numbers: readonly number[], width: number): string {
  return numbers.map((each) => each.toString(2).padStart(width, "0")).join("");
}

export function fromBits(bits: string, width: number): number[] {
  return Array.from({ length: bits.length / width }, (_, at) => parseInt(bits.slice(at * width, (at + 1) * width), 2));
}
