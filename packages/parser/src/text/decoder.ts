import { decodeCleanUtf8, decodeLine, SNIFF_BYTES, sniffUtf16 } from "./encoding.ts";

const LF = 0x0a;
/** A longer line is decoded in parts of this size. */
const PART_BYTES = 1 << 20;
/** No byte below this is part of a longer character, in UTF-8 or in GB18030. */
const FIRST_TRAIL_BYTE = 0x30;

/** Turns chunks of UTF-8, GBK or UTF-16 into text. Where the chunks were cut makes no difference. */
export class Decoder {
  #held = new Uint8Array(0);
  #heldLength = 0;
  #sniffed = false;
  #utf16: TextDecoder | undefined;

  write(chunk: Uint8Array): string {
    if (this.#utf16) return this.#utf16.decode(chunk, { stream: true });
    this.#hold(chunk);
    const ready = this.#sniffed ? chunk.includes(LF) || this.#heldLength > PART_BYTES : this.#heldLength >= SNIFF_BYTES;
    return ready ? this.#decodeHeld(false) : "";
  }

  /** Gives the text of the bytes that were held back. */
  flush(): string {
    const text = this.#heldLength > 0 ? this.#decodeHeld(true) : "";
    return text + (this.#utf16?.decode() ?? "");
  }

  #hold(chunk: Uint8Array): void {
    const length = this.#heldLength + chunk.length;
    if (length > this.#held.length) {
      const larger = new Uint8Array(Math.max(length, this.#held.length * 2));
      larger.set(this.#held.subarray(0, this.#heldLength));
      this.#held = larger;
    }
    this.#held.set(chunk, this.#heldLength);
    this.#heldLength = length;
  }

  #decodeHeld(isLast: boolean): string {
    const bytes = this.#held.subarray(0, this.#heldLength);
    const utf16 = this.#sniffed ? undefined : sniffUtf16(bytes);
    this.#sniffed = true;
    if (utf16) {
      this.#utf16 = new TextDecoder(utf16, { ignoreBOM: true });
      this.#heldLength = 0;
      return this.#utf16.decode(bytes, { stream: true });
    }
    let end = isLast ? bytes.length : bytes.lastIndexOf(LF) + 1;
    while (bytes.length - end > PART_BYTES) end = endOfPart(bytes, end);
    const text = decodeCleanUtf8(bytes.subarray(0, end)) ?? decodeByLine(bytes, end);
    this.#held.copyWithin(0, end, this.#heldLength);
    this.#heldLength -= end;
    return text;
  }
}

function decodeByLine(bytes: Uint8Array, end: number): string {
  const parts: string[] = [];
  for (let start = 0, next; start < end; start = next) {
    next = endOfPart(bytes, start);
    parts.push(decodeLine(bytes.subarray(start, next)));
  }
  return parts.join("");
}

/** The end of the line that begins at `start`, or of its first part. */
function endOfPart(bytes: Uint8Array, start: number): number {
  const part = bytes.subarray(start, start + PART_BYTES);
  const lineLength = part.indexOf(LF) + 1;
  if (lineLength > 0) return start + lineLength;
  if (bytes.length - start <= PART_BYTES) return bytes.length;
  const safeLength =
    part.findLastIndex((byte) => byte < FIRST_TRAIL_BYTE) + 1 || part.findLastIndex((byte) => byte >= 0xc0);
  return start + (safeLength > PART_BYTES / 2 ? safeLength : PART_BYTES);
}

/** Decodes a whole file in UTF-8, GBK or UTF-16, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new Decoder();
  // UTF-16 has zero bytes, or else a byte order mark that is no UTF-8.
  const clean = bytes.includes(0) ? undefined : decodeCleanUtf8(bytes);
  return (clean ?? decoder.write(bytes) + decoder.flush()).replace(/^\uFEFF/, "");
}
