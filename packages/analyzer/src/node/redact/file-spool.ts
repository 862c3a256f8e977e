import { type FileHandle, open, unlink } from "node:fs/promises";
import type { Spool } from "../../copy/spool.ts";

const MOST_IN_MEMORY = 8 * 1024 * 1024;
const BATCH_BYTES = 256 * 1024;

/** A large text waits in a nameless file. */
export class FileSpool implements Spool {
  size = 0;
  readonly #path: string;
  #chunks: Buffer[] = [];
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

  async *read(start: number, end: number): AsyncGenerator<Uint8Array> {
    if (this.#chunks.length > 1) this.#chunks = [Buffer.concat(this.#chunks)];
    for (let at = start; at < end; at += BATCH_BYTES) {
      const length = Math.min(BATCH_BYTES, end - at);
      const bytes = this.#chunks[0]?.subarray(at, at + length) ?? Buffer.alloc(length);
      await this.#file?.read(bytes, 0, length, at);
      yield bytes;
    }
  }

  async discard(): Promise<void> {
    await this.#file?.close();
  }
}
