/** Holds cleaned text until it can be written: tar wants a file's size first, and pseudonyms want all names first. */
export interface Spool {
  readonly size: number;
  write(text: string): Promise<void>;
  /** The bytes from `start` up to `end`. Nothing is written after this. */
  read(start: number, end: number): AsyncIterable<Uint8Array>;
  discard(): Promise<void>;
}

const BATCH_BYTES = 1024 * 1024;

/** A browser moves large Blobs to its disk. */
export class BlobSpool implements Spool {
  size = 0;
  #parts: Blob[] = [];

  write(text: string): Promise<void> {
    const part = new Blob([text]);
    this.#parts.push(part);
    this.size += part.size;
    return Promise.resolve();
  }

  async *read(start: number, end: number): AsyncGenerator<Uint8Array> {
    const whole = this.#parts.length === 1 && this.#parts[0] ? this.#parts[0] : new Blob(this.#parts);
    this.#parts = [whole];
    for (let at = start; at < end; at += BATCH_BYTES)
      yield new Uint8Array(await whole.slice(at, Math.min(end, at + BATCH_BYTES)).arrayBuffer());
  }

  discard(): Promise<void> {
    this.#parts = [];
    return Promise.resolve();
  }
}
