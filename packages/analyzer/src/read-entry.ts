import type { Entry } from "@ksbundle/bundle";
import type { Matcher, Source } from "@ksbundle/matcher";
import { completeHints, createParser, isLog, type Hints } from "@ksbundle/parser";
import { Block, wholeLines } from "./fast-path/block.ts";
import { isMixed, looksLikeLog, readRecords } from "./fast-path/records.ts";
import { pickLines } from "./fast-path/repeats.ts";
import { Scanner } from "./fast-path/scanner.ts";

// Below this, the whole parser costs no more than setting up a scan.
const LARGE_LOG_BYTES = 128 * 1024;

/** Gives one file to the matcher: a large log by the fast path, and all else through the whole parser. */
export async function readEntry(
  entry: Entry,
  source: Source,
  matcher: Matcher,
  onBytes: (count: number) => void,
): Promise<void> {
  const hints = completeHints(entry.hints);
  const parser = createParser(entry.hints);
  let fastPath: FastPath | false | undefined = entry.encoding === "8-bit" ? undefined : false;
  // The last block waits for the end, so that a small file reaches the matcher whole and evidence has its neighbours.
  let documents: ReturnType<typeof parser.write> = [];

  for await (const bytes of wholeLines(entry.bytes)) {
    matcher.add(documents, source);
    fastPath ??= bytes.length >= LARGE_LOG_BYTES && looksLikeLog(bytes) && new FastPath(matcher, source, hints, bytes);
    const skipped = fastPath ? fastPath.read(bytes) : 0;
    // Blank lines keep the parser's line numbers right.
    documents =
      skipped === undefined ? [] : [new Uint8Array(skipped).fill(0x0a), bytes].flatMap((chunk) => parser.write(chunk));
    onBytes(bytes.length);
  }
  matcher.add([...documents, ...parser.end()], source);
}

class FastPath {
  readonly #matcher: Matcher;
  readonly #source: Source;
  readonly #hints: Hints;
  readonly #scanner: Scanner;
  #nextLine = 1;
  #skipped = 0;

  constructor(matcher: Matcher, source: Source, hints: Hints, sample: Uint8Array) {
    this.#matcher = matcher;
    this.#source = source;
    this.#hints = hints;
    this.#scanner = new Scanner([...matcher.literals(), "failed! =>", "unreachable! =>"], sample);
  }

  /** For a block that it cannot take, it returns how many lines it took since the last such block. */
  read(bytes: Uint8Array): number | undefined {
    const hints = this.#hints;
    const { starts, marked } = this.#scanner.scan(bytes);
    const block = new Block(this.#source, bytes, starts, this.#nextLine);
    this.#nextLine += block.length;
    const records = isMixed(block, hints) ? undefined : readRecords(block, pickLines(block, marked), hints);
    const skipped = this.#skipped;
    this.#skipped = records ? skipped + block.length : 0;
    if (!records) return skipped;
    this.#matcher.addSampled(records, block.length, isLog(hints) ? hints : { host: hints.host }, block);
    return undefined;
  }
}
