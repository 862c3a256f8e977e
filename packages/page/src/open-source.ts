import { readingOrder, type BundleInput, type ByteInput } from "@ksbundle/bundle";
import type { Source } from "./protocol.ts";

const CHUNK_BYTES = 256 * 1024;

/** Nothing is read until it is iterated. `onRead` is told the length of each part that is. */
export function openSource(source: Source, onRead: (bytes: number) => void): BundleInput {
  if ("content" in source) return openBlob(source.name, source.content, onRead);
  const files = source.files
    .toSorted((left, right) => readingOrder(left.path, right.path))
    .map(({ path, content }) => openBlob(path, content, onRead));
  return { name: source.name, files: inTurn(files) };
}

export function sizeOf(source: Source): number {
  return "content" in source ? source.content.size : source.files.reduce((sum, file) => sum + file.content.size, 0);
}

function openBlob(name: string, blob: Blob, onRead: (bytes: number) => void): ByteInput {
  async function readAt(offset: number, length: number): Promise<Uint8Array> {
    const part = await blob
      .slice(offset, offset + length)
      .arrayBuffer()
      .catch(refuse);
    onRead(part.byteLength);
    return new Uint8Array(part);
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let offset = 0; offset < blob.size; offset += CHUNK_BYTES) yield await readAt(offset, CHUNK_BYTES);
  }
  return { name, size: blob.size, bytes: chunks(), readAt };
}

function refuse(): never {
  throw new Error("the browser cannot read it; if it was changed or moved, choose it again");
}

async function* inTurn<Item>(items: readonly Item[]): AsyncGenerator<Item> {
  for (const item of items) yield await Promise.resolve(item);
}
