import { isChoiceOfCluster, load, type LoadOptions } from "@ksbundle/analyzer";
import { openInputs, type Input } from "@ksbundle/analyzer/node";
import { BundleError, readBundle } from "@ksbundle/bundle";
import type { Snapshot, Source } from "@ksbundle/cluster";
import { cutLists, gapIn, isLoss, type Gap } from "@ksbundle/matcher";
import { decodeStream } from "@ksbundle/text";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { warn } from "../output.ts";
import { withProgress } from "../progress.ts";

const GAPS_SHOWN = 3;

export async function readSnapshot(inputs: readonly Input[], options: LoadOptions): Promise<Snapshot> {
  const opened = await openInputs(inputs);
  const { snapshot, gaps } = await withProgress((onProgress) => load(opened, { ...options, onProgress }));
  reportGaps([...gaps, ...cutLists(snapshot)].map((gap) => gapIn(gap, "en")));
  return snapshot;
}

/** Only the gaps that make a listing look shorter than it was. An input that is no text at all is an error. */
export function reportGaps(gaps: readonly Gap[]): void {
  const unusable = gaps.find(({ reason, file }) => reason === "binary" && file === undefined);
  if (unusable) throw new BundleError(unusable.input, unusable.detail);
  const losses = gaps.filter(isLoss);
  const shown = [...gaps.filter(isChoiceOfCluster), ...losses.slice(0, GAPS_SHOWN)];
  for (const { input, file, detail } of shown) warn(`${file ?? input}: ${detail}`);
  if (losses.length > GAPS_SHOWN) warn(`${losses.length - GAPS_SHOWN} more files could not be read to their end`);
}

/** A pipe gives its bytes only once, so they are kept as they came, still packed. */
export async function rereadable(path: string): Promise<Input> {
  if (path === "-") return { name: path, content: await buffer(process.stdin) };
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFIFO() ? { name: path, content: await readFile(path) } : path;
}

/** Streams one file of the inputs a second time. */
export async function* reread(
  inputs: readonly Input[],
  source: Source,
  { limits }: LoadOptions,
): AsyncGenerator<string> {
  for (const input of await openInputs(inputs)) {
    if (input.name !== source.input) continue;
    for await (const item of readBundle(input, limits)) {
      if (item.type !== "entry" || item.path !== source.file) continue;
      yield* decodeStream(item.bytes);
      return;
    }
  }
  throw new BundleError(source.input, `has changed while it was read: ${source.file} is gone`);
}
