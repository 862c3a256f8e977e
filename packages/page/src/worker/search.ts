import { patternOf, type Hit } from "@ksbundle/browse";
import { Background } from "./background.ts";
import { browser } from "./browser.ts";

const MOST_HITS = 1000;
/** So that one noisy log does not crowd out the other files. */
const MOST_IN_A_FILE = 20;
const [BEFORE, WORDS, AFTER] = [60, 200, 200];

export interface FileHits {
  input: string;
  file: string;
  /** As the list of files has it. */
  name: string;
  count: number;
  shown: { line: number; before: string; words: string; after: string }[];
}

export interface Found {
  files: FileHits[];
  isComplete: boolean;
  /** The search stopped early, with enough to show. */
  isCut: boolean;
}

class Search {
  readonly files = new Map<Hit["file"], FileHits>();
  readonly reading: Background<Hit>;
  shown = 0;

  constructor(readonly pattern: RegExp) {
    this.reading = new Background(browser().search(pattern), (hit) => this.#take(hit));
  }

  #take({ file, line, text }: Hit): boolean {
    const { input, file: path } = file.source;
    const hits = this.files.get(file) ?? { input, file: path, name: file.name, count: 0, shown: [] };
    this.files.set(file, hits);
    if (++hits.count > MOST_IN_A_FILE) return true;
    hits.shown.push({ line, ...excerptOf(text, this.pattern) });
    return ++this.shown < MOST_HITS;
  }
}

let latest: Search | undefined;

/** What has been found so far. Other words end the search before. */
export function search({ words, isRegex }: { words: string; isRegex: boolean }): Found {
  const pattern = patternOf(words, { isRegex });
  if (!latest || String(latest.pattern) !== String(pattern)) {
    latest?.reading.stop();
    latest = new Search(pattern);
  }
  const { files, reading, shown } = latest;
  reading.throwIfFailed();
  return { files: [...files.values()], isComplete: reading.isComplete, isCut: shown >= MOST_HITS };
}

function excerptOf(text: string, pattern: RegExp) {
  const match = pattern.exec(text);
  const start = match?.index ?? 0;
  const end = start + Math.min(match?.[0].length ?? 0, WORDS);
  return {
    before: (start > BEFORE ? "…" : "") + text.slice(Math.max(0, start - BEFORE), start),
    words: text.slice(start, end),
    after: text.slice(end, end + AFTER) + (text.length > end + AFTER ? "…" : ""),
  };
}
