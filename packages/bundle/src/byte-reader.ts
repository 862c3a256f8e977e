export type Bytes = AsyncIterable<Uint8Array>;

export function concat(chunks: readonly Uint8Array[]): Uint8Array {
  if (chunks.length === 1 && chunks[0]) return chunks[0];
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

export async function* streamOf(chunks: Iterable<Uint8Array>): Bytes {
  for (const chunk of chunks) yield await Promise.resolve(chunk);
}

export function isZero(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0);
}

/** A cursor over a stream. Leaving one of its iterators early does not close the stream; only `close` does. */
export class ByteReader {
  /** How many bytes have been consumed. */
  position = 0;
  readonly #source: AsyncIterator<Uint8Array>;
  readonly #ahead: Uint8Array[] = [];

  constructor(bytes: Bytes) {
    this.#source = bytes[Symbol.asyncIterator]();
  }

  /** The next bytes as they come, `most` at most; nothing at the end. */
  async next(most = Infinity): Promise<Uint8Array | undefined> {
    let chunk = this.#ahead.pop();
    while (!chunk?.length) {
      const result = await this.#source.next();
      if (result.done) return undefined;
      chunk = result.value;
    }
    if (chunk.length > most) {
      this.#ahead.push(chunk.subarray(most));
      chunk = chunk.subarray(0, most);
    }
    this.position += chunk.length;
    return chunk;
  }

  /** Exactly `length` bytes, or fewer at the end. */
  async read(length: number): Promise<Uint8Array> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of this.take(length)) chunks.push(chunk);
    return concat(chunks);
  }

  async peek(length: number): Promise<Uint8Array> {
    const bytes = await this.read(length);
    this.#ahead.push(bytes);
    this.position -= bytes.length;
    return bytes;
  }

  async *take(length = Infinity): Bytes {
    const end = this.position + length;
    while (this.position < end) {
      const chunk = await this.next(end - this.position);
      if (!chunk) return;
      yield chunk;
    }
  }

  async skip(length = Infinity): Promise<void> {
    const end = this.position + length;
    while (this.position < end && (await this.next(end - this.position)));
  }

  async close(): Promise<void> {
    await this.#source.return?.();
  }
}
