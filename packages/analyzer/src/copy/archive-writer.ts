import type { Spool } from "./spool.ts";

/** The owner of every file in a copy, by which a copy is told from an original. Their group stands for the input. */
export const OWNER = "ksbundle-redact";
/** Where a tar header has the names of owner and group. */
export const [OWNER_AT, GROUP_AT] = [265, 297];

const BLOCK = 512;
const LARGEST_OCTAL_SIZE = 8 ** 11 - 1;
const encoder = new TextEncoder();

export type WriteBytes = (bytes: Uint8Array) => void | Promise<void>;

/** Writes a .tgz. */
export class ArchiveWriter {
  readonly #group: string;
  readonly #tar: WritableStreamDefaultWriter;
  readonly #written: Promise<void>;
  readonly #names = new Set<string>();
  readonly #time = Math.floor(Date.now() / 1000);

  constructor(write: WriteBytes, group: string) {
    const gzip = new CompressionStream("gzip");
    this.#group = group;
    this.#tar = gzip.writable.getWriter();
    this.#written = gzip.readable.pipeTo(new WritableStream({ write }));
    this.#written.catch(() => undefined);
  }

  /** A name that is taken gets a number, so that unpacking loses neither file. */
  async add(wantedName: string, content: Spool): Promise<void> {
    let name = wantedName;
    for (let number = 1; this.#names.has(name); number++) name = `${wantedName}.${number}`;
    this.#names.add(name);
    const { size } = content;
    if (!/^[ -~]{1,100}$/.test(name) || size > LARGEST_OCTAL_SIZE) {
      const records = encoder.encode(paxRecord("path", name) + paxRecord("size", String(size)));
      for (const bytes of [this.#header("PaxHeader", records.length, "x"), records, padding(records.length)])
        await this.#put(bytes);
    }
    await this.#put(this.#header(name, Math.min(size, LARGEST_OCTAL_SIZE), "0"));
    for await (const bytes of content.read(0, size)) await this.#put(bytes);
    await this.#put(padding(size));
  }

  async end(): Promise<void> {
    await this.#put(new Uint8Array(2 * BLOCK));
    await Promise.all([this.#written, this.#tar.close()]);
  }

  async #put(bytes: Uint8Array): Promise<void> {
    try {
      if (bytes.length > 0) await this.#tar.write(bytes);
    } catch (error) {
      // The compressor knows only that it was closed; the destination knows why.
      await this.#written;
      throw error;
    }
  }

  #header(name: string, size: number, type: string): Uint8Array {
    const header = new Uint8Array(BLOCK);
    const put = (text: string, at: number) => encoder.encodeInto(text, header.subarray(at));
    const octal = (value: number, width: number) => `${value.toString(8).padStart(width, "0")}\0`;
    encoder.encodeInto(name, header.subarray(0, 100));
    put(`${octal(0o600, 7)}${octal(0, 7)}${octal(0, 7)}${octal(size, 11)}${octal(this.#time, 11)}        ${type}`, 100);
    put("ustar\x0000", 257);
    put(OWNER, OWNER_AT);
    put(this.#group, GROUP_AT);
    put(
      octal(
        header.reduce((sum, byte) => sum + byte, 0),
        6,
      ),
      148,
    );
    return header;
  }
}

/** Its length counts its own digits. */
function paxRecord(key: string, value: string): string {
  const rest = ` ${key}=${value}\n`;
  const bytes = encoder.encode(rest).length;
  return `${bytes + String(bytes + String(bytes).length).length}${rest}`;
}

function padding(size: number): Uint8Array {
  return new Uint8Array((BLOCK - (size % BLOCK)) % BLOCK);
}
