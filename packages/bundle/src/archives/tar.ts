import tarStream from "tar-stream";
import { type ByteReader, isZero } from "../byte-reader.ts";
import { corrupt, truncated } from "../errors.ts";
import { latin1 } from "../sniff.ts";
import { decodeLatin1Name, type Member } from "./member.ts";

const FORMAT = "tar archive";
const BLOCK = 512;
const TYPE_OFFSET = 156;
const FILE_TYPES = "\x0007S";
const SPARSE_HEADER_CONTINUES = 482;
const SPARSE_MAP_CONTINUES = 504;
const LONGEST_HEADER = 8 * 1024 * 1024;

interface Header {
  name: string;
  size: number;
  isFile: boolean;
  startsWithSparseMap: boolean;
}

interface DecodedHeader {
  name: string;
  size?: number;
  type?: string | null;
  pax?: Partial<Record<string, string>> | null;
}

/**
 * tar-stream decodes the headers, and the contents come straight from the reader: its entry streams drop what they
 * have buffered when the archive turns out to be damaged, and it takes a cut between two entries for the end.
 * A sparse file comes without its holes, which hold no text.
 */
export async function* readTar(reader: ByteReader): AsyncGenerator<Member> {
  while (await findHeader(reader)) {
    const { name, size, isFile, startsWithSparseMap } = await readHeader(reader);
    const end = reader.position + size;
    if (startsWithSparseMap) await skipSparseMap(reader, end);

    const length = end - reader.position;
    const bytes = async function* () {
      yield* reader.take(length);
      if (reader.position < end) throw truncated(FORMAT, ` in ${name}`);
    };
    yield isFile ? { name, size: length, bytes: bytes() } : { name };
    await reader.skip(Math.ceil(end / BLOCK) * BLOCK - reader.position);
  }
}

/** Passes the blocks of zeros that end an archive, since another may follow. */
async function findHeader(reader: ByteReader): Promise<boolean> {
  for (let hasEnded = false; ; hasEnded = true) {
    const block = await reader.peek(BLOCK);
    if (block.length < BLOCK) {
      if (hasEnded) return false;
      throw truncated(FORMAT);
    }
    if (!isZero(block)) return true;
    await reader.skip(BLOCK);
  }
}

async function readHeader(reader: ByteReader): Promise<Header> {
  const decode = headerDecoder();
  const start = reader.position;
  while (reader.position - start < LONGEST_HEADER) {
    const block = await reader.read(BLOCK);
    if (block.length < BLOCK) throw truncated(FORMAT);
    const header = await decode(block);
    if (!header) continue;

    const type = String.fromCharCode(block[TYPE_OFFSET] ?? 0);
    let mapContinues = type === "S" && block[SPARSE_HEADER_CONTINUES];
    while (mapContinues) mapContinues = (await reader.read(BLOCK))[SPARSE_MAP_CONTINUES];

    const isFolder = header.type === "directory";
    return {
      name: header.pax?.["GNU.sparse.name"] ?? header.pax?.path ?? decodeLatin1Name(header.name),
      size: isFolder ? 0 : (header.size ?? 0),
      isFile: FILE_TYPES.includes(type) && !isFolder,
      startsWithSparseMap: header.pax?.["GNU.sparse.major"] === "1",
    };
  }
  throw corrupt(FORMAT, "a header has no end");
}

/** Takes block after block, until they make a header with its long name and pax records. */
function headerDecoder(): (block: Uint8Array) => Promise<DecodedHeader | undefined> {
  const options = { filenameEncoding: "latin1", allowUnknownFormat: true, highWaterMark: 1 } as const;
  const extract = tarStream.extract(options);
  let answer: { resolve: (header?: DecodedHeader) => void; reject: (error: Error) => void } | undefined;
  extract.on("entry", (header) => answer?.resolve(header as DecodedHeader));
  extract.on("drain", () => answer?.resolve());
  extract.on("error", () => answer?.reject(corrupt(FORMAT, "a header is invalid")));
  return (block) =>
    new Promise((resolve, reject) => {
      answer = { resolve, reject };
      extract.write(block);
    });
}

/** The map is a count of pieces and then two numbers a piece, one number a line, padded to whole blocks. */
async function skipSparseMap(reader: ByteReader, end: number): Promise<void> {
  let linesLeft = 1 + 2 * Number.parseInt(latin1(await reader.peek(BLOCK)), 10);
  while (linesLeft > 0 && reader.position < end) {
    const block = await reader.read(BLOCK);
    if (block.length < BLOCK) throw truncated(FORMAT);
    linesLeft -= latin1(block).split("\n").length - 1;
  }
}
