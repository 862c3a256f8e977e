import { decodeText } from "@ksbundle/text";
import { type Entry as ZipEntry, Reader, ZipReader } from "@zip.js/zip.js/lib/zip-core.js";
import { type Bytes, concat, range } from "../byte-reader.ts";
import { BundleError, corrupt, Damage, truncated } from "../errors.ts";
import { MIB } from "../limits.ts";
import type { Decompress, SeekableFile } from "../types.ts";
import type { Member } from "./member.ts";
import { salvageZip } from "./zip-salvage.ts";

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER = { signature: 0x04034b50, length: 30, nameLength: 26, extraLength: 28 };
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);
const UNIX_TYPE_MASK = 0o170000;
const UNIX_SYMLINK = 0o120000;

export function inMemory(chunks: Uint8Array[]): SeekableFile {
  const whole = concat(chunks);
  return { size: whole.length, readAt: (offset, length) => Promise.resolve(whole.subarray(offset, offset + length)) };
}

/** zip.js reads the directory. The platform's inflater reads the contents, many times faster than its streams. */
export async function* readZip(
  zip: SeekableFile,
  gunzip: Decompress,
  checkCount: (entries: number) => void,
): AsyncGenerator<Member<Bytes>> {
  const file = withReadAhead(zip);
  let hasDirectory = false;
  let count = 0;
  const onprogress = (_index: number, total: number) => void (count = total);
  try {
    for await (const entry of new ZipReader(new DirectoryReader(zip)).getEntriesGenerator({ onprogress })) {
      // The last directory in a truncated zip may be that of a zip stored inside it.
      if (!hasDirectory && (await isOfInnerZip(file, entry))) throw truncated("zip archive");
      if (!hasDirectory) checkCount(count);
      hasDirectory = true;
      const name = entry.filenameUTF8 ? entry.filename : decodeText(entry.rawFilename);
      const isLink = ((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_SYMLINK;
      if (entry.directory || isLink) yield { name };
      else yield { name, size: entry.uncompressedSize, bytes: contentOf(file, entry, gunzip) };
    }
  } catch (error) {
    if (error instanceof BundleError) throw error;
    if (hasDirectory) throw corrupt("zip archive", error);
    yield* salvageZip(range(file, 0, file.size));
    throw truncated("zip archive");
  }
}

async function isOfInnerZip(file: SeekableFile, first: ZipEntry): Promise<boolean> {
  return first.offset > 4 && (await file.readAt(file.size - 22, 4)).join() !== "80,75,5,6";
}

async function* contentOf(file: SeekableFile, entry: ZipEntry, gunzip: Decompress): Bytes {
  if (entry.encrypted)
    throw new Damage("unreadable", {
      en: "it is encrypted; unzip it with its password first",
      zh: "文件已加密；请先用密码解压",
    });
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    throw new Damage("unreadable", {
      en: `it is packed with zip method ${entry.compressionMethod}; unzip it first`,
      zh: `使用了不支持的 zip 压缩方法 ${entry.compressionMethod}；请先解压`,
    });
  }
  const bytes = await file.readAt(entry.offset, LOCAL_HEADER.length);
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < LOCAL_HEADER.length || header.getUint32(0, true) !== LOCAL_HEADER.signature) {
    throw corrupt("zip archive", "a header is invalid");
  }
  const names = header.getUint16(LOCAL_HEADER.nameLength, true) + header.getUint16(LOCAL_HEADER.extraLength, true);
  const packed = range(file, entry.offset + LOCAL_HEADER.length + names, entry.compressedSize);
  yield* entry.compressionMethod === STORED ? packed : gunzip(asGzip(packed, entry));
}

/** A deflated member is gzip without the frame, and its directory entry has what the frame needs. */
async function* asGzip(deflated: Bytes, entry: ZipEntry): Bytes {
  yield GZIP_HEADER;
  yield* deflated;
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, entry.crc32 ?? 0, true);
  trailer.setUint32(4, entry.uncompressedSize, true);
  yield new Uint8Array(trailer.buffer);
}

/** Members mostly lie in order, so one read serves many small ones. */
function withReadAhead({ size, readAt }: SeekableFile): SeekableFile {
  let start = 0;
  let window: Uint8Array = new Uint8Array();
  return {
    size,
    async readAt(offset, length) {
      if (offset < start || offset + length > start + window.length) {
        window = await readAt(offset, Math.max(length, MIB / 4));
        start = offset;
      }
      return window.subarray(offset - start, offset - start + length);
    },
  };
}

class DirectoryReader extends Reader<SeekableFile> {
  readonly #file: SeekableFile;

  constructor(file: SeekableFile) {
    super(file);
    this.#file = file;
    this.size = file.size;
  }

  override async readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    return new Uint8Array(await this.#file.readAt(offset, Math.max(0, Math.min(length, this.size - offset))));
  }
}
