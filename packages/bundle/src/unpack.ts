import { decodeStream, isUtf16 } from "@ksbundle/text";
import type { Member } from "./archives/member.ts";
import { readTar } from "./archives/tar.ts";
import { ByteReader, type Bytes, isZero, streamOf } from "./byte-reader.ts";
import { countAhead } from "./count-ahead.ts";
import { Damage } from "./errors.ts";
import type { Ledger } from "./ledger.ts";
import { formatSize, MIB } from "./limits.ts";
import { isLitter, joinPath } from "./paths.ts";
import { type Content, sniff, SNIFF_BYTES } from "./sniff.ts";
import type { ByteInput, Decompress, Problem } from "./types.ts";

/** A zip that comes as a stream, and xz inside xz, have to wait in memory. */
const MOST_HELD_BYTES = 1024 * MIB;
/** Few bundles have so many, so few are inflated twice. */
const MEMBERS_BEFORE_COUNTING = 20_000;
const MEANT_TO_BE_READ = /\.(txt|log|json|ya?ml|tgz|txz|zip|tar(\.[gx]z)?)$/;

/** Bytes of unknown kind. The path is empty for the input itself, and leads through archives as through folders. */
export interface Source extends Pick<ByteInput, "size" | "readAt"> {
  bytes: Bytes | Uint8Array;
  path: string;
  /** How many archives are around it. */
  depth: number;
  isDecompressed?: boolean;
}

export interface TextFile {
  type: "text";
  path: string;
  size?: number;
  /** Its first bytes, still unread. */
  head: Uint8Array;
  reader: ByteReader;
  /** The input is an archive made inside its folder, as by `tar -C FOLDER .`. */
  isBelowDot: boolean;
}

type Found = AsyncGenerator<TextFile | Problem>;

/** Finds the text files in a source, through any archives and compression. */
export class Unpacker {
  readonly #ledger: Ledger;
  readonly #gunzip: Decompress;
  /** Defined while an xz stream is open. */
  #waitingForXz: Source[] | undefined;
  #heldBytes = 0;
  #hasDot = false;
  #tarMembers = 0;
  #countAhead: (() => Promise<void>) | undefined;

  constructor(ledger: Ledger, gunzip: Decompress = portableGunzip) {
    this.#ledger = ledger;
    this.#gunzip = gunzip;
  }

  /** For a file of the input itself. */
  unpackFile(source: Source): Found {
    const { size, readAt } = source;
    const ledger = this.#ledger.copy();
    this.#tarMembers = 0;
    this.#countAhead = size && readAt ? () => countAhead({ size, readAt }, ledger, this.#gunzip) : undefined;
    return this.#unpack(source);
  }

  async *#unpack(source: Source): Found {
    const reader = new ByteReader(this.#ledger.guard(source.path, source.bytes));
    try {
      yield* this.#open(source, reader, await sniffPastHole(reader));
      // A checksum stands at the end, and bytes that nobody wants still count towards the limit.
      if (!source.readAt) await reader.skip();
    } catch (error) {
      this.#ledger.record(source.path, error);
    } finally {
      await reader.close();
    }
    for (const problem of this.#ledger.settle()) yield problem;
  }

  async *#open(source: Source, reader: ByteReader, content: Content): Found {
    const { path, size } = source;
    const place = path ? { path } : {};
    if (content.type === "text") {
      const head = await reader.peek(SNIFF_BYTES);
      const file: TextFile = { type: "text", path, size, head, reader, isBelowDot: this.#hasDot };
      yield isUtf16(head) ? await inUtf8(file) : file;
    } else if (content.type === "binary") {
      const { en, zh } = content.description;
      yield {
        type: "problem",
        ...place,
        reason: "binary",
        detail: { en: `it is ${en}, not text`, zh: `这是${zh}，不是文本` },
      };
    } else if (content.type === "unknown") {
      yield unknownData(path);
    } else if (content.type === "unsupported") {
      const { en, zh } = content.description;
      const detail = {
        en: `it is ${en}; unpack it first, or pack it as .tgz, .tar.xz or .zip`,
        zh: `这是${zh}；请先解压，或改用 .tgz、.tar.xz 或 .zip 打包`,
      };
      yield { type: "problem", ...place, reason: "unreadable", detail };
    } else {
      const depth = source.depth + (content.type === "tar" && source.isDecompressed ? 0 : 1);
      this.#ledger.checkNesting(depth);
      if (content.type === "gzip") yield* this.#decompress({ ...source, depth }, reader, this.#gunzip);
      else if (content.type === "xz") yield* this.#openXz(source, reader);
      else if (content.type === "tar") yield* this.#openTar({ ...source, depth }, reader);
      else yield* this.#openZip({ ...source, depth }, reader);
    }
  }

  #decompress({ path, depth }: Source, reader: ByteReader, decompress: Decompress): Found {
    const bytes = this.#ledger.meter(decompress(reader.take()), () => reader.position);
    return this.#unpack({ path, depth, bytes, isDecompressed: true });
  }

  async *#openXz(source: Source, reader: ByteReader): Found {
    if (this.#waitingForXz) {
      this.#waitingForXz.push({ ...source, bytes: streamOf(await this.#hold(reader)) });
      return;
    }
    const { unxz } = await import("./archives/xz.ts");
    const waiting: Source[] = (this.#waitingForXz = []);
    try {
      yield* this.#decompress({ ...source, depth: source.depth + 1 }, reader, unxz);
    } finally {
      this.#waitingForXz = undefined;
    }
    for (let next = waiting.shift(); next; next = waiting.shift()) yield* this.#unpack(next);
  }

  async *#openTar(source: Source, reader: ByteReader): Found {
    for await (const member of readTar(reader)) {
      if (++this.#tarMembers === MEMBERS_BEFORE_COUNTING) await this.#countAhead?.();
      const inner = this.#admit(source, member, source.path);
      if (inner) yield* this.#unpack(inner);
    }
  }

  async *#openZip(source: Source, reader: ByteReader): Found {
    const { readZip, inMemory } = await import("./archives/zip.ts");
    const { size, readAt } = source;
    const isOnDisk = readAt !== undefined && size !== undefined;
    const file = isOnDisk ? { size, readAt } : inMemory(await this.#hold(reader));
    try {
      for await (const member of readZip(file, this.#gunzip, (count) => {
        this.#ledger.checkEntries(count);
      })) {
        const bytes = member.bytes && this.#ledger.meter(member.bytes);
        const inner = this.#admit(source, { ...member, bytes }, joinPath(source.path, member.name));
        if (inner) yield* this.#unpack(inner);
      }
    } finally {
      if (!isOnDisk) this.#heldBytes -= file.size;
    }
  }

  /** `damagedPath` is what a fault in the member's bytes spoils: all of a tar, but only that member of a zip. */
  #admit(archive: Source, { name, size, bytes }: Member, damagedPath: string): Source | undefined {
    this.#ledger.countEntry();
    if (archive.path === "" && /^\.\/?$/.test(name)) this.#hasDot = true;
    if (!bytes || isLitter(name)) return undefined;
    this.#ledger.checkSize(size ?? 0);
    const path = joinPath(archive.path, name);
    return { path, size, depth: archive.depth, bytes: this.#ledger.guard(damagedPath, bytes) };
  }

  async #hold(reader: ByteReader): Promise<Uint8Array[]> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of reader.take()) {
      if (this.#heldBytes + reader.position > MOST_HELD_BYTES) {
        throw new Damage("limit", {
          en: `skipped: it needs over ${formatSize(MOST_HELD_BYTES)} of memory; give it as a file`,
          zh: `已跳过：所需内存超过 ${formatSize(MOST_HELD_BYTES)}；请以文件形式提供`,
        });
      }
      chunks.push(chunk);
    }
    this.#heldBytes += reader.position;
    return chunks;
  }
}

/** Where text or an archive was meant, something was lost. */
function unknownData(path: string): Problem {
  const problem: Problem = {
    type: "problem",
    ...(path && { path }),
    reason: "binary",
    detail: { en: "it is binary data, not text", zh: "这是二进制数据，不是文本" },
  };
  if (path !== "" && !MEANT_TO_BE_READ.test(path)) return problem;
  const { en, zh } = problem.detail;
  const detail = { en: `${en}; if it is UTF-16, save it as UTF-8`, zh: `${zh}；若为 UTF-16 编码，请另存为 UTF-8` };
  return { ...problem, detail, essential: true };
}

/** A log that was rotated by truncating it starts with NULs, as many as it had bytes before. */
async function sniffPastHole(reader: ByteReader): Promise<Content> {
  let head = await reader.peek(SNIFF_BYTES);
  if (head.length < 16 || !isZero(head.subarray(0, 16))) return sniff(head);
  for (; head.length > 0; head = await reader.peek(MIB)) {
    const start = head.findIndex((byte) => byte !== 0);
    await reader.skip(start < 0 ? head.length : start);
    if (start < 0) continue;
    const content = sniff(await reader.peek(SNIFF_BYTES));
    if (content.type === "text") return content;
    return { type: "unknown" };
  }
  // Nothing but zeros, as in an empty tar.
  return { type: "text" };
}

/** So that whoever searches or cuts the bytes finds ASCII where the text has it. */
async function inUtf8(file: TextFile): Promise<TextFile> {
  async function* converted(): Bytes {
    for await (const text of decodeStream(file.reader.take())) yield new TextEncoder().encode(text);
  }
  const reader = new ByteReader(converted());
  return { ...file, reader, head: await reader.peek(SNIFF_BYTES) };
}

async function* portableGunzip(bytes: Bytes): Bytes {
  yield* (await import("./archives/gzip.ts")).portableGunzip(bytes);
}
