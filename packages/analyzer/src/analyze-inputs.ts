import { withAnswers } from "@ksbundle/browse";
import type { BundleInput } from "@ksbundle/bundle";
import { compareText, type Origin, type Snapshot } from "@ksbundle/cluster";
import {
  Matcher,
  toEvidence,
  type Diagnosis,
  type Language,
  type LocalizedGap,
  type Report,
  type Signature,
} from "@ksbundle/matcher";
import { builtinSignatures } from "@ksbundle/signatures";
import { load, type LoadOptions, type Sieve } from "./load.ts";

/** Options of `analyze`. */
export interface AnalyzeOptions extends LoadOptions {
  /** English by default. */
  language?: Language;
  /** Signatures to use beside the built-in ones. One with a built-in id replaces it. */
  signatures?: readonly Signature[];
  /** Findings to set aside, each as `ID` or `ID:SUBJECT`. */
  ignore?: readonly string[];
}

/** Analyzes several inputs as one cluster. It needs nothing of Node.js, so the page shares it. */
export async function analyzeInputs(
  inputs: Iterable<BundleInput>,
  options: AnalyzeOptions & { timelineEntries?: number } = {},
): Promise<Report> {
  return (await examine(inputs, options)).report;
}

/** The report, with the Snapshot that it is of. */
export async function examine(
  inputs: Iterable<BundleInput>,
  options: AnalyzeOptions & { sieve?: Sieve; onDiagnosis?: (diagnosis: Diagnosis) => void },
): Promise<{ report: Report; snapshot: Snapshot }> {
  const matcher = new Matcher([...builtinSignatures, ...(options.signatures ?? [])]);
  const { snapshot, gaps, ...read } = await load(inputs, options, matcher);
  const report = matcher.report(snapshot, {
    ...options,
    ...read,
    gaps: [...gaps, ...unseenCluster(snapshot.bundles.all)],
  });
  return { report: { ...report, findings: withAnswers(report.findings, snapshot, toEvidence) }, snapshot };
}

/** A worker's bundle holds no cluster state; that is a gap only while no master's bundle is beside it. */
function unseenCluster(origins: readonly Origin[]): LocalizedGap[] {
  const [blind] = origins.flatMap(({ input, sawCluster }) => (sawCluster === false ? input : [])).sort(compareText);
  if (blind === undefined || origins.some(({ sawCluster }) => sawCluster)) return [];
  const detail = {
    en: "no API server answered the collector, so the cluster's state is missing; add a bundle from a master on which one answers",
    zh: "采集时 API Server 均无响应，因此缺少集群状态；请在 API Server 有响应的 master 上补充采集",
  };
  return [{ input: blind, reason: "not-collected", detail, essential: true }];
}
