import { type Bytes, concat } from "./byte-reader.ts";
import type { Encoding } from "./types.ts";

const NEWLINE = 0x0a;

/**
 * Drops what a line has beyond `maxBytes`, and keeps its newline, so line numbers hold. It looks for the last newline
 * within reach and not at every line: on ordinary text that is one short search a chunk.
 */
export async function* cutLongLines(bytes: Bytes, encoding: Encoding, maxBytes: number, onCut: () => void): Bytes {
  const width = encoding === "8-bit" ? 1 : 2;
  const longest = Math.max(width, maxBytes - (maxBytes % width));
  let room = longest;
  let isDropping = false;

  for await (let chunk of width === 1 ? bytes : inWholeUnits(bytes)) {
    while (chunk.length > 0) {
      if (isDropping) {
        const newline = findNewline(chunk, encoding, "first");
        if (newline < 0) break;
        chunk = chunk.subarray(newline);
        isDropping = false;
      }
      const reach = chunk.subarray(0, room + width);
      const newline = findNewline(reach, encoding, "last");
      const kept = newline >= 0 ? newline + width : Math.min(room, reach.length);
      if (newline >= 0 && reach.length === chunk.length) {
        room = longest - (chunk.length - kept);
        yield chunk;
        break;
      }
      if (kept > 0) yield chunk.subarray(0, kept);
      chunk = chunk.subarray(kept);
      room = newline >= 0 ? longest : room - kept;
      isDropping = newline < 0 && chunk.length > 0;
      if (isDropping) onCut();
    }
  }
}

/** In UTF-16 the byte of a newline is also half of other characters, such as 上. */
function findNewline(bytes: Uint8Array, encoding: Encoding, which: "first" | "last"): number {
  const lowByte = encoding === "utf-16be" ? 1 : 0;
  let index = which === "first" ? bytes.indexOf(NEWLINE) : bytes.lastIndexOf(NEWLINE);
  if (encoding === "8-bit") return index;
  while (index >= 0 && (index % 2 !== lowByte || bytes[index ^ 1] !== 0)) {
    index = which === "first" ? bytes.indexOf(NEWLINE, index + 1) : bytes.subarray(0, index).lastIndexOf(NEWLINE);
  }
  return index < 0 ? index : index - lowByte;
}

async function* inWholeUnits(bytes: Bytes): Bytes {
  let rest: Uint8Array = new Uint8Array();
  for await (const chunk of bytes) {
    const joined = rest.length > 0 ? concat([rest, chunk]) : chunk;
    const end = joined.length - (joined.length % 2);
    rest = joined.subarray(end);
    yield joined.subarray(0, end);
  }
}
