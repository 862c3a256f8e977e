import { openInputs, type Input } from "@ksbundle/analyzer/node";
import { readBundle, type Entry } from "@ksbundle/bundle";
import { END_OF_DUMPED_LOG, type Span } from "@ksbundle/parser";
import { createRedactor } from "@ksbundle/redact";
import { inert } from "@ksbundle/report";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { print } from "../../output.ts";
import type { Bundles } from "../flags.ts";
import { chooseLog, type LogRequest } from "./choose.ts";
import { linesOf } from "./lines.ts";
import { surveyLogs } from "./survey.ts";

/** Reads the bundles twice: to see which logs the pod has, and to stream the one that is meant. */
export async function logs({ paths, limits }: Bundles, request: LogRequest, tail: number): Promise<void> {
  const inputs = await Promise.all([...new Set(paths)].map(rereadable));
  const log = chooseLog(await surveyLogs(await openInputs(inputs), limits, request.pod), request);
  for (const input of await openInputs(inputs)) {
    if (input.name !== log.input) continue;
    for await (const item of readBundle(input, limits)) {
      if (item.type === "entry" && item.path === log.file) return printLines(maskedLines(item, log), tail);
    }
  }
}

/** A pipe gives its bytes only once, so they are kept as they came, still packed. */
async function rereadable(path: string): Promise<Input> {
  if (path === "-") return { name: path, content: await buffer(process.stdin) };
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFIFO() ? { name: path, content: await readFile(path) } : path;
}

async function* maskedLines(entry: Entry, { startLine, endLine }: Span): AsyncGenerator<string[]> {
  const redactor = createRedactor();
  let read = 0;
  for await (const lines of linesOf(entry)) {
    const wanted = lines.slice(Math.max(0, startLine - 1 - read), endLine - read);
    read += lines.length;
    // A dump's marker is glued to a last line that had no line feed.
    const last = read >= endLine ? wanted.pop()?.replace(END_OF_DUMPED_LOG, "") : undefined;
    yield (last ? [...wanted, last] : wanted).map((line) => `${redactor.line(inert(line))}\n`);
    if (read >= endLine) return;
  }
}

/** Even for a tail every line is masked, since a key may begin above it. */
async function printLines(batches: AsyncIterable<string[]>, tail: number): Promise<void> {
  let kept: string[] = [];
  for await (const lines of batches) {
    if (tail === Infinity) await print(lines.join(""));
    else if (tail > 0) kept = [...kept, ...lines].slice(-tail);
  }
  await print(kept.join(""));
}
