import { type ByteReader, type Bytes, isZero } from "../byte-reader.ts";
import { corrupt, truncated } from "../errors.ts";
import { latin1 } from "../sniff.ts";
import type { Member } from "./member.ts";
import { BLOCK, decodeHeader, nameIn, paxRecords } from "./tar-header.ts";

const FORMAT = "tar archive";
const FILE_TYPES = "07S";
/** Blocks that describe the next member: its long name, its link's, its pax records, and those of all members. */
const DESCRIBING_TYPES = "LKxg";
const SPARSE_HEADER_CONTINUES = 482;
const SPARSE_MAP_CONTINUES = 504;
const LONGEST_HEADER = 8 * 1024 * 1024;

interface Header {
  name: string;
  size: number;
  isFile: boolean;
  startsWithSparseMap: boolean;
}

/** Yields all that comes before any damage. A sparse file comes without its holes, which hold no text. */
export async function* readTar(reader: ByteReader): AsyncGenerator<Member> {
  for (let block; (block = await findHeader(reader));) {
    const { name, size, isFile, startsWithSparseMap } = await readHeader(reader, block);
    const end = reader.position + size;
    if (startsWithSparseMap) await skipSparseMap(reader, end);

    const length = end - reader.position;
    yield isFile ? { name, size: length, bytes: reader.readAtHand(length) ?? contentOf(reader, end, name) } : { name };
    const rest = padded(end) - reader.position;
    if (!reader.readAtHand(rest)) await reader.skip(rest);
  }
}

async function* contentOf(reader: ByteReader, end: number, name: string): Bytes {
  yield* reader.take(end - reader.position);
  if (reader.position < end) throw truncated(FORMAT, name);
}

/** Passes the blocks of zeros that end an archive, since another may follow. */
async function findHeader(reader: ByteReader): Promise<Uint8Array | undefined> {
  for (let hasEnded = false; ; hasEnded = true) {
    const block = await reader.read(BLOCK);
    if (block.length < BLOCK) {
      if (hasEnded) return undefined;
      throw truncated(FORMAT);
    }
    if (!isZero(block)) return block;
  }
}

async function readHeader(reader: ByteReader, first: Uint8Array): Promise<Header> {
  const start = reader.position;
  let longName: string | undefined;
  let pax: ReturnType<typeof paxRecords> = {};
  let block = first;
  let header = decodeHeader(block);
  while (header && DESCRIBING_TYPES.includes(header.type)) {
    if (reader.position - start + header.size > LONGEST_HEADER) throw corrupt(FORMAT, "a header has no end");
    const content = (await readWhole(reader, padded(header.size))).subarray(0, header.size);
    if (header.type === "L") longName = nameIn(content);
    if (header.type === "x") pax = paxRecords(content);
    block = await readWhole(reader, BLOCK);
    header = decodeHeader(block);
  }
  const size = Number(pax.size ?? header?.size);
  if (!header || !Number.isSafeInteger(size) || size < 0) throw corrupt(FORMAT, "a header is invalid");

  let mapContinues = header.type === "S" && block[SPARSE_HEADER_CONTINUES];
  while (mapContinues) mapContinues = (await readWhole(reader, BLOCK))[SPARSE_MAP_CONTINUES];

  const name = pax["GNU.sparse.name"] ?? pax.path ?? longName ?? header.name;
  // The oldest tars mark a folder only by its slash.
  const isFolder = header.type === "5" || (size === 0 && name.endsWith("/"));
  return {
    name,
    size: isFolder ? 0 : size,
    isFile: FILE_TYPES.includes(header.type) && !isFolder,
    startsWithSparseMap: pax["GNU.sparse.major"] === "1",
  };
}

/** The map is a count of pieces and then two numbers a piece, one number a line, padded to whole blocks. */
async function skipSparseMap(reader: ByteReader, end: number): Promise<void> {
  let linesLeft = 1 + 2 * Number.parseInt(latin1(await reader.peek(BLOCK)), 10);
  while (linesLeft > 0 && reader.position < end) {
    linesLeft -= latin1(await readWhole(reader, BLOCK)).split("\n").length - 1;
  }
}

async function readWhole(reader: ByteReader, length: number): Promise<Uint8Array> {
  const bytes = await reader.read(length);
  if (bytes.length < length) throw truncated(FORMAT);
  return bytes;
}

function padded(length: number): number {
  return Math.ceil(length / BLOCK) * BLOCK;
}
