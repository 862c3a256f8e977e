import { decodeText } from "@ksbundle/text";
import { Unzip, type UnzipFile, UnzipInflate } from "fflate/browser";
import { ByteReader, type Bytes } from "../byte-reader.ts";
import type { Member } from "./member.ts";

/** Deflate expands at most a thousandfold, so this bounds what one step holds, and what a step that fails loses. */
const INFLATE_STEP = 16 * 1024;

/**
 * Reads a zip that has lost its directory, from the front, until it ends or makes no more sense. Where a member does
 * not state its size this guesses at its end, so it is no way to read a whole zip.
 */
export async function* salvageZip(bytes: Bytes): AsyncGenerator<Member<Bytes>> {
  const reader = new ByteReader(bytes);
  const queue: (UnzipFile | Uint8Array)[] = [];
  const unzip = new Unzip((file) => {
    queue.push(file);
    file.ondata = (error, chunk) => {
      if (!error) queue.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);

  async function peek(): Promise<UnzipFile | Uint8Array | undefined> {
    while (queue.length === 0) {
      const input = await reader.next(INFLATE_STEP);
      if (!input) break;
      try {
        unzip.push(input);
      } catch {
        await reader.skip();
      }
    }
    return queue[0];
  }

  async function* content(): Bytes {
    for (let next = await peek(); next instanceof Uint8Array; next = await peek()) {
      queue.shift();
      yield next;
    }
  }

  for (let next = await peek(); next; next = await peek()) {
    queue.shift();
    if (next instanceof Uint8Array) continue;
    // fflate has decoded a name that is marked as UTF-8, and left any other as it was.
    const name = /[\u0100-\uffff]/.test(next.name)
      ? next.name
      : decodeText(Uint8Array.from(next.name, (character) => character.charCodeAt(0)));
    yield name.endsWith("/") ? { name } : { name, bytes: content() };
  }
}
