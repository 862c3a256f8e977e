import { type FileHandle, open, unlink } from "node:fs/promises";

const MOST_IN_MEMORY = 8 * 1024 * 1024;

/** Holds one cleaned file until its size is known, which tar wants first. A large one waits in a nameless file. */
export class Spool {
  size = 0;
  readonly #path: string;
  readonly #chunks: Buffer[] = [];
  #file: FileHandle | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  async write(text: string): Promise<void> {
    const chunk = Buffer.from(text);
    this.#chunks.push(chunk);
    this.size += chunk.length;
    if (this.size <= MOST_IN_MEMORY) return;
    if (!this.#file) {
      this.#file = await open(this.#path, "wx+", 0o600);
      await unlink(this.#path);
    }
    for (const waiting of this.#chunks.splice(0)) await this.#file.appendFile(waiting);
  }

  read(): Iterable<Buffer> | AsyncIterable<Buffer> {
    return this.#file?.createReadStream({ start: 0, autoClose: false, highWaterMark: 1024 * 1024 }) ?? this.#chunks;
  }

  async discard(): Promise<void> {
    await this.#file?.close();
  }
}
