import type { Entry } from "@ksbundle/bundle";
import { decodeText } from "@ksbundle/parser";

const NEWLINE = 0x0a;

/** UTF-8 and GBK are told apart line by line, so they are decoded in whole lines. */
export async function* entryText({ bytes, encoding }: Entry): AsyncGenerator<string> {
  if (encoding !== "8-bit") {
    const decoder = new TextDecoder(encoding);
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    return;
  }
  let held: Uint8Array[] = [];
  for await (const chunk of bytes) {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      yield decodeText(Buffer.concat([...held, chunk.subarray(0, end)]));
      held = [];
    }
    held.push(chunk.subarray(end));
  }
  yield decodeText(Buffer.concat(held));
}
