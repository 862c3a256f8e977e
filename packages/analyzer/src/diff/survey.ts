import type { BundleInput } from "@ksbundle/bundle";
import { latest, marksOf, type Marks } from "@ksbundle/cluster";
import type { Diagnosis, Report } from "@ksbundle/matcher";
import { examine, type AnalyzeOptions } from "../analyze-inputs.ts";
import type { Sieve } from "../load.ts";
import { faultsIn, type Fault } from "./faults.ts";
import { ConfigurationFiles, settingsOf, type Settings } from "./settings.ts";
import { Sights, type Seen } from "./sights.ts";
import { thingsOf, type Thing } from "./things.ts";

/** All that a comparison needs of one look at a cluster. It is plain JSON and masked, so it can be posted or stored. */
export interface Survey {
  report: Report;
  marks: Marks;
  /** When it was collected, or else the newest time in it. */
  now?: string;
  active: Fault[];
  resolved: Fault[];
  ignored: Fault[];
  things: Thing[];
  seen: Seen;
  settings: Settings[];
}

/** Analyzes the inputs as one cluster, and keeps what `compare` needs. */
export async function survey(
  inputs: Iterable<BundleInput>,
  options: AnalyzeOptions & { sieve?: Sieve } = {},
): Promise<Survey> {
  const files = new ConfigurationFiles();
  let diagnosis: Diagnosis | undefined;
  const { report, snapshot } = await examine(inputs, {
    ...options,
    sieve: (items, input) => files.watch(options.sieve?.(items, input) ?? items, input),
    onDiagnosis: (made) => (diagnosis = made),
  });
  const { bundles, lists } = snapshot;
  const sights = new Sights(snapshot, report.coverage.gaps);
  const documents = [...snapshot.files.values()].flatMap((file) => file.documents.map(({ document }) => document));
  const hosts = bundles.all.flatMap(({ host }) => host ?? []);
  return {
    report,
    marks: marksOf(documents, hosts, lists.whole("Node") !== undefined),
    now: report.collectedAt ?? bundles.all.map(({ now }) => now).reduce(latest, undefined),
    active: faultsIn(diagnosis?.active, report.findings, snapshot, sights),
    resolved: faultsIn(diagnosis?.resolved, report.resolved, snapshot, sights),
    ignored: faultsIn(diagnosis?.ignored, report.ignored, snapshot, sights),
    things: thingsOf(snapshot),
    seen: sights.seen(),
    settings: settingsOf(snapshot, files),
  };
}
