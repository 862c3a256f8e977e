import type { Entry } from "@ksbundle/bundle";
import type { Gap, Matcher, Source } from "@ksbundle/matcher";
import { completeHints, createParser, isLog, type Hints, type YamlLimits } from "@ksbundle/parser";
import { Block, wholeLines } from "./fast-path/block.ts";
import { isMixed, looksLikeLog, readRecords } from "./fast-path/records.ts";
import { Picker } from "./fast-path/repeats.ts";
import { Scanner } from "./fast-path/scanner.ts";
import { SkippedObjects } from "./limits.ts";

// Below this, the whole parser costs no more than setting up a scan.
const LARGE_LOG_BYTES = 128 * 1024;

/** Gives one file to the matcher: a large log by the fast path, and all else through the whole parser. */
export async function readEntry(
  entry: Entry,
  source: Source,
  matcher: Matcher,
  onBytes: (count: number) => void,
  limits: Partial<YamlLimits> = {},
): Promise<Gap[]> {
  const hints = completeHints(entry.hints);
  const parser = createParser(entry.hints, limits);
  const pastLimits = new SkippedObjects(source, limits);
  let fastPath: FastPath | false | undefined = entry.encoding === "8-bit" ? undefined : false;
  // The last block waits for the end, so that a small file reaches the matcher whole and evidence has its neighbours.
  let documents: ReturnType<typeof parser.write> = [];

  for await (const { bytes, isLast } of wholeLines(entry.bytes)) {
    matcher.add(documents, source);
    pastLimits.note(documents);
    fastPath ??= bytes.length >= LARGE_LOG_BYTES && looksLikeLog(bytes) && new FastPath(matcher, source, hints);
    const skipped = fastPath ? fastPath.read(bytes, isLast) : 0;
    // Blank lines keep the parser's line numbers right.
    documents =
      skipped === undefined ? [] : [new Uint8Array(skipped).fill(0x0a), bytes].flatMap((chunk) => parser.write(chunk));
    onBytes(bytes.length);
  }
  documents = [...documents, ...parser.end()];
  matcher.add(documents, source);
  pastLimits.note(documents);
  return pastLimits.gaps();
}

class FastPath {
  readonly #matcher: Matcher;
  readonly #source: Source;
  readonly #hints: Hints;
  readonly #picker = new Picker();
  #search: { literals: readonly string[]; scanner: Scanner } | undefined;
  #nextLine = 1;
  #skipped = 0;

  constructor(matcher: Matcher, source: Source, hints: Hints) {
    this.#matcher = matcher;
    this.#source = source;
    this.#hints = hints;
  }

  /** For a block that it cannot take, it returns how many lines it took since the last such block. */
  read(bytes: Uint8Array, isLast: boolean): number | undefined {
    const hints = this.#hints;
    const { starts, marks } = this.#scannerFor(bytes).scan(bytes);
    const block = new Block(this.#source, bytes, starts, this.#nextLine);
    this.#nextLine += block.length;
    const records = isMixed(block, hints)
      ? undefined
      : readRecords(block, this.#picker.pick(block, marks, isLast), hints);
    const skipped = this.#skipped;
    this.#skipped = records ? skipped + block.length : 0;
    if (!records) return skipped;
    this.#matcher.addSampled(records, block.length, isLog(hints) ? hints : { host: hints.host }, block);
    return undefined;
  }

  #scannerFor(sample: Uint8Array): Scanner {
    const literals = this.#matcher.literals();
    if (this.#search?.literals !== literals) {
      this.#search = { literals, scanner: new Scanner([...literals, "failed! =>", "unreachable! =>"], sample) };
    }
    return this.#search.scanner;
  }
}
