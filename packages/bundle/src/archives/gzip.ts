import { Gunzip } from "fflate/browser";
import { ByteReader, type Bytes, isZero } from "../byte-reader.ts";
import { corrupt, truncated } from "../errors.ts";

/** Deflate expands at most a thousandfold, so this bounds what one step holds, and what a step that fails loses. */
export const INFLATE_STEP = 16 * 1024;
const UNEXPECTED_END = 0;
const INVALID_HEADER = 6;

/** The inflater for platforms that bring none. It does not check CRCs. */
export async function* portableGunzip(bytes: Bytes): Bytes {
  const reader = new ByteReader(bytes);
  const output: Uint8Array[] = [];
  const inflater = new Gunzip((chunk) => output.push(chunk));
  for (let isLast = false; !isLast;) {
    const input = await reader.next(Math.min(INFLATE_STEP, 256 + Math.floor(reader.position / 8)));
    isLast = !input;
    try {
      inflater.push(input ?? new Uint8Array(), isLast);
    } catch (error) {
      yield* output;
      const { code } = error as { code?: number };
      // bsdtar pads what it writes to a pipe with zeros.
      if (code === INVALID_HEADER && input?.at(-1) === 0 && isZero(await reader.peek(INFLATE_STEP))) return;
      throw isLast || code === UNEXPECTED_END ? truncated("gzip data") : corrupt("gzip data", error);
    }
    yield* output.splice(0);
  }
}
