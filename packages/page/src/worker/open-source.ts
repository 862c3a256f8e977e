import type { Progress as Reading } from "@ksbundle/analyzer";
import { BundleError, readingOrder, type BundleInput, type ByteInput } from "@ksbundle/bundle";
import { LocalizedError } from "@ksbundle/text";
import type { OnProgress, Source } from "../protocol.ts";
import { sizeOf } from "../source-size.ts";

const CHUNK_BYTES = 256 * 1024;
const MOVED = {
  en: "the browser cannot read it; if it was changed or moved, add it again",
  zh: "浏览器无法读取；如果文件已被修改或移动，请重新添加",
};

/** Opens sources, as often as is wanted, and tells how much of them has been read. */
export class Opener {
  #read = 0;
  readonly #total: number;
  #gone: string | undefined;

  constructor(
    sources: readonly Source[],
    private readonly tell: OnProgress,
  ) {
    this.#total = sources.reduce((sum, source) => sum + sizeOf(source), 0);
  }

  /** Nothing is read until it is iterated. */
  readonly open = (source: Source): BundleInput => {
    if ("content" in source) return this.#openBlob(source.name, source.content, source);
    const files = source.files
      .toSorted((left, right) => readingOrder(left.path, right.path))
      .map(({ path, content }) => this.#openBlob(path, content, source));
    return { name: source.name, files: inTurn(files) };
  };

  readonly onProgress = ({ file, bytes }: Reading): void => {
    this.tell({ file, bytes, fraction: Math.min(1, this.#read / Math.max(this.#total, 1)) });
  };

  /** What was made of an input that has been moved away must not take the place of what was made of it before. */
  throwIfGone(): void {
    if (this.#gone !== undefined) throw new BundleError(this.#gone, MOVED);
  }

  #openBlob(name: string, blob: Blob, source: Source): ByteInput {
    const readAt = async (offset: number, length: number): Promise<Uint8Array> => {
      const part = await blob
        .slice(offset, offset + length)
        .arrayBuffer()
        .catch((error: unknown) => {
          if (error instanceof DOMException && error.name === "NotFoundError") this.#gone = source.name;
          throw new LocalizedError(MOVED);
        });
      this.#read += part.byteLength;
      return new Uint8Array(part);
    };
    async function* chunks(): AsyncGenerator<Uint8Array> {
      // A file that has gone may pass for an empty one until it is read.
      for (let offset = 0; offset === 0 || offset < blob.size; offset += CHUNK_BYTES) {
        yield await readAt(offset, CHUNK_BYTES);
      }
    }
    return { name, size: blob.size, bytes: chunks(), readAt };
  }
}

async function* inTurn<Item>(items: readonly Item[]): AsyncGenerator<Item> {
  for (const item of items) yield await Promise.resolve(item);
}
