import type { Entry } from "@ksbundle/bundle";
import type { Matcher, Source } from "@ksbundle/matcher";
import { createParser, type Document } from "@ksbundle/parser";

export type EntryReader = (entry: Entry, source: Source, onBytes: (count: number) => void) => Promise<void>;

// Documents go to the matcher in batches, so that evidence can show the lines of its neighbours.
const BATCH_BYTES = 1 << 20;

export function createEntryReader(matcher: Matcher): EntryReader {
  return async (entry, source, onBytes) => {
    const parser = createParser(entry.hints);
    let batch: Document[] = [];
    let batchBytes = 0;
    for await (const chunk of entry.bytes) {
      batch = batch.concat(parser.write(chunk));
      onBytes(chunk.length);
      if ((batchBytes += chunk.length) < BATCH_BYTES) continue;
      matcher.add(batch, source);
      [batch, batchBytes] = [[], 0];
    }
    matcher.add(batch.concat(parser.end()), source);
  };
}
