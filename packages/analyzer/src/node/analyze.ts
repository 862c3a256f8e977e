import type { BundleInput } from "@ksbundle/bundle";
import { openPath } from "@ksbundle/bundle/node";
import type { Report } from "@ksbundle/matcher";
import { analyzeInputs, type AnalyzeOptions } from "../analyze-inputs.ts";

/** The path of an archive, a folder or a text file (`-` is standard input), or the content of one with a name for it. */
export type Input = string | { name: string; content: string | Uint8Array | AsyncIterable<Uint8Array> };

/**
 * Diagnoses one cluster from any number of bundles and pastes.
 * Rejects with a `BundleError` if an input cannot be opened or is refused at a limit.
 */
export async function analyze(inputs: Input | readonly Input[], options: AnalyzeOptions = {}): Promise<Report> {
  return analyzeInputs(await openInputs([inputs].flat()), options);
}

/** All are opened first, so that a misspelt name is reported before an hour's work. */
export async function openInputs(inputs: readonly Input[]): Promise<BundleInput[]> {
  const opened: BundleInput[] = [];
  for (const input of new Set(inputs)) {
    opened.push(
      typeof input === "string" ? await openPath(input) : { name: input.name, bytes: chunksOf(input.content) },
    );
  }
  return opened;
}

async function* chunksOf(content: string | Uint8Array | AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  if (typeof content === "string") yield new TextEncoder().encode(content);
  else if (content instanceof Uint8Array) yield content;
  else yield* content;
}
