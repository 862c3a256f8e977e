import { readBundle, type BundleInput, type Origin, type Problem } from "@ksbundle/bundle";
import {
  Matcher,
  secondsBetween,
  type Coverage,
  type Gap,
  type Language,
  type Report,
  type Signature,
} from "@ksbundle/matcher";
import { builtinSignatures } from "@ksbundle/signatures";
import type { Limits } from "./limits.ts";
import { readEntry } from "./read-entry.ts";

/** How far an analysis has come. */
export interface Progress {
  input: string;
  file: string;
  /** Unpacked bytes of all inputs so far. */
  bytes: number;
}

/** Options of `analyze`. */
export interface AnalyzeOptions {
  /** English by default. */
  language?: Language;
  /** Signatures to use beside the built-in ones. One with a built-in id replaces it. */
  signatures?: readonly Signature[];
  /** Findings to set aside, each as `ID` or `ID:SUBJECT`. */
  ignore?: readonly string[];
  limits?: Partial<Limits>;
  onProgress?: (progress: Progress) => void;
}

/** Analyzes several inputs as one cluster. It needs nothing of Node.js, so the page shares it. */
export async function analyzeInputs(
  inputs: Iterable<BundleInput>,
  options: AnalyzeOptions & { timelineEntries?: number } = {},
): Promise<Report> {
  const { signatures = [], limits, onProgress, ...closing } = options;
  const matcher = new Matcher([...builtinSignatures, ...signatures]);
  const summaries: Coverage["inputs"] = [];
  const origins: (Origin & { input: string })[] = [];
  const gaps: Gap[] = [];
  let bytes = 0;

  for (const input of inputs) {
    const summary: Coverage["inputs"][number] = { name: input.name, files: 0 };
    summaries.push(summary);
    for await (const item of readBundle(input, limits)) {
      if (item.type === "origin") {
        summary.layout = item.layout;
        origins.push({ ...item, input: input.name });
      } else if (item.auxiliary) continue;
      else if (item.type === "problem") gaps.push(toGap(item, input.name));
      else {
        summary.files++;
        const source = { input: input.name, file: item.path };
        const onBytes = (read: number) => {
          bytes += read;
          onProgress?.({ ...source, bytes });
        };
        gaps.push(...(await readEntry(item, source, matcher, onBytes, limits, bytes)));
      }
    }
  }
  return matcher.finish({
    ...closing,
    now: newestOf(origins),
    inputs: summaries,
    gaps: [...gaps, ...unseenCluster(origins)],
  });
}

export function toGap({ path, reason, detail, essential }: Problem, input: string): Gap {
  return { input, file: path, reason, detail, essential };
}

/** When the newest of the bundles was collected. */
export function newestOf(origins: readonly Origin[]): string | undefined {
  const times = origins.flatMap(({ collectedAt }) => collectedAt ?? []);
  return times.sort((left, right) => secondsBetween(left, right) ?? 0)[0];
}

/** A worker's bundle holds no cluster state; that is a gap only while no master's bundle is beside it. */
function unseenCluster(origins: readonly (Origin & { input: string })[]): Gap[] {
  const blind = origins.find(({ sawCluster }) => sawCluster === false);
  if (!blind || origins.some(({ sawCluster }) => sawCluster)) return [];
  const detail = "no API server answered the collector, so the cluster's state is missing; add a bundle from a master";
  return [{ input: blind.input, reason: "not-collected", detail, essential: true }];
}
