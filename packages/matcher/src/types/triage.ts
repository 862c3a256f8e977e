import type { Finding, Language, Report } from "./report.ts";

/** A finding as the index names it. `subjects` are its first few. */
export type Headline = Pick<Finding, "signature" | "severity" | "tier" | "symptomOnly" | "title" | "subjects">;

/** What changed since the cluster's last bundle, in the terms of `ksbundle diff`. */
export interface SinceLast {
  /** The earlier report, and the comparison with it. */
  report: string;
  diff: string;
  fixed: Headline[];
  remaining: Headline[];
  new: Headline[];
  unknown: Headline[];
  changes: number;
}

/** One cluster at one time. Inputs are paths within the inbox; files are paths within the output folder. */
export interface TriagedReport extends Pick<Report, "verdict" | "collectedAt"> {
  inputs: string[];
  /** The report as HTML. */
  report: string;
  json: string;
  /** A name that all reports of the cluster share, and no others: its folder, or else its first input. */
  cluster: string;
  clusterId?: string;
  hosts: string[];
  versions: Report["cluster"]["versions"];
  /** No later report is of the same cluster. */
  isLatest: boolean;
  findings: Headline[];
  /** Why the verdict is `inconclusive`. */
  inconclusive?: string;
  /** A part of the inputs was lost, so there may be more. */
  isIncomplete: boolean;
  sinceLast?: SinceLast;
}

/** An input that has no report. */
export interface LeftOut {
  input: string;
  cause: string;
}

/** The `index.json` of `ksbundle triage`. */
export interface Triage {
  schemaVersion: 1;
  ksbundleVersion: string;
  language: Language;
  /** The inbox, as it was typed. */
  folder: string;
  /** The most urgent first. */
  reports: TriagedReport[];
  /** Causes that several clusters have or had, the commonest first, each with its latest report on each. */
  recurring: { signature: string; title: string; clusters: { cluster: string; report: string; isOver: boolean }[] }[];
  /** Bundles that could not be analyzed. */
  failed: LeftOut[];
  /** Copies, and files that are no evidence. */
  skipped: LeftOut[];
}
