import { randomUUID } from "node:crypto";
import { createWriteStream, openSync, rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import tarStream from "tar-stream";
import { Spool } from "./spool.ts";

/** Writes a .tgz that gets its name only when it is complete. */
export class ArchiveWriter {
  readonly #path: string;
  readonly #partialPath: string;
  readonly #tar = tarStream.pack();
  readonly #written: Promise<void>;
  readonly #names = new Set<string>();

  constructor(path: string) {
    this.#path = path;
    this.#partialPath = join(dirname(path), `.ksbundle-${randomUUID()}.partial`);
    const file = createWriteStream(this.#partialPath, { fd: openSync(this.#partialPath, "wx", 0o600), flush: true });
    this.#written = pipeline(this.#tar as AsyncIterable<Uint8Array>, createGzip({ chunkSize: 256 * 1024 }), file);
    this.#written.catch(() => undefined);
  }

  createSpool(): Spool {
    return new Spool(`${this.#partialPath}.spool`);
  }

  /** A name that is taken gets a number, so that unpacking loses neither file. */
  async add(wantedName: string, content: Spool): Promise<void> {
    let name = wantedName;
    for (let number = 1; this.#names.has(name); number++) name = `${wantedName}.${number}`;
    this.#names.add(name);
    const entry = this.#tar.entry({ name, size: content.size, mode: 0o600 });
    try {
      await pipeline(Readable.from(content.read()), entry as unknown as Writable);
    } catch (error) {
      // The entry knows only that it was closed; the file knows why.
      this.#tar.destroy();
      await this.#written;
      throw error;
    }
  }

  async commit(): Promise<void> {
    this.#tar.finalize();
    await this.#written;
    await rename(this.#partialPath, this.#path);
  }

  /** Synchronous, so that a signal handler can call it and exit. After `commit` it does nothing. */
  discard(): void {
    this.#tar.destroy();
    rmSync(this.#partialPath, { force: true });
  }
}
