import { compareText, groupBy, uniqueBy } from "@ksbundle/cluster";
import {
  isLoss,
  type Finding,
  type Headline,
  type Report,
  type Tier,
  type Triage,
  type TriagedReport,
} from "@ksbundle/matcher";
import { foldersAbove, isWithin } from "./roots.ts";

const TIERS: readonly (Tier | undefined)[] = ["control-plane", "cluster", "workload", "degraded", undefined];
const SUBJECTS_KEPT = 3;
/** Two errors that nobody knows need have nothing in common. */
const ANY_ERROR = "error.unknown";

/** What the index keeps of a report. */
export type Summary = Pick<
  TriagedReport,
  "verdict" | "collectedAt" | "clusterId" | "versions" | "findings" | "inconclusive" | "isIncomplete"
>;

export function summaryOf({ verdict, collectedAt, cluster, findings, coverage }: Report): Summary {
  return {
    verdict,
    collectedAt,
    clusterId: cluster.id,
    versions: cluster.versions,
    findings: findings.map(headlineOf),
    inconclusive: coverage.inconclusive,
    isIncomplete: coverage.gaps.some(isLoss),
  };
}

export function headlineOf({ signature, severity, tier, symptomOnly, title, subjects }: Finding): Headline {
  return { signature, severity, tier, symptomOnly, title, subjects: subjects.slice(0, SUBJECTS_KEPT) };
}

/** For each cluster's inputs a name: the topmost folder that holds them and no other's, or else that of the last of them. */
export function clusterNames(clusters: readonly (readonly string[])[]): string[] {
  const owners = groupBy(
    clusters.flatMap((inputs) => [...new Set(inputs.flatMap(foldersAbove))]),
    (folder) => folder,
  );
  const taken = new Map<string, number>();
  return clusters.map((inputs) => {
    const own = inputs.flatMap(
      (input) => foldersAbove(input).findLast((folder) => folder && owners.get(folder)?.length === 1) ?? [],
    );
    const name =
      own.find((folder) => inputs.every((input) => isWithin(input, folder))) ?? own.at(-1) ?? inputs.at(-1) ?? "";
    taken.set(name, (taken.get(name) ?? 0) + 1);
    return taken.get(name) === 1 ? name : `${name} (${taken.get(name) ?? 0})`;
  });
}

/** What is broken now; then what could not be judged; then what was broken before; then what is well. */
export function byUrgency(reports: readonly TriagedReport[]): TriagedReport[] {
  const ranked = reports.map((report) => {
    // A fault that the latest bundle could not check may well go on.
    const open = [...report.findings, ...(report.sinceLast?.unknown ?? [])];
    const critical = open.filter(({ severity }) => severity === "critical");
    const isOpen = open.length > 0 || report.verdict === "inconclusive";
    const stage = !isOpen ? 3 : !report.isLatest ? 2 : open.length > 0 ? 0 : 1;
    const tier = open.reduce((heaviest, each) => Math.min(heaviest, TIERS.indexOf(each.tier)), TIERS.length);
    const time = Date.parse(report.collectedAt ?? "") || 0;
    return { report, rank: [stage, Number(critical.length === 0), tier, -critical.length, -open.length, -time] };
  });
  return ranked
    .sort(
      (left, right) =>
        left.rank.map((value, index) => value - (right.rank[index] ?? 0)).find(Boolean) ??
        compareText(left.report.report, right.report.report),
    )
    .map(({ report }) => report);
}

/** `reports` are each cluster's, the oldest first. */
export function recurringIn(reports: readonly TriagedReport[]): Triage["recurring"] {
  const open = new Set(
    reports
      .filter(({ isLatest }) => isLatest)
      .flatMap(({ cluster, findings, sinceLast }) =>
        [...findings, ...(sinceLast?.remaining ?? []), ...(sinceLast?.unknown ?? [])].map(
          ({ signature }) => `${signature} ${cluster}`,
        ),
      ),
  );
  const causes = reports
    .toReversed()
    .flatMap(({ cluster, report, findings }) => findings.map((finding) => ({ ...finding, cluster, report })))
    .filter(({ symptomOnly, signature }) => !symptomOnly && signature !== ANY_ERROR);
  return [...groupBy(causes, ({ signature }) => signature)]
    .map(([signature, alike]) => ({
      signature,
      title: alike[0]?.title ?? signature,
      clusters: uniqueBy(alike, ({ cluster }) => cluster)
        .map(({ cluster, report }) => ({ cluster, report, isOver: !open.has(`${signature} ${cluster}`) }))
        .sort((left, right) => Number(left.isOver) - Number(right.isOver) || compareText(left.cluster, right.cluster)),
    }))
    .filter(({ clusters }) => clusters.length > 1)
    .sort(
      (left, right) => right.clusters.length - left.clusters.length || compareText(left.signature, right.signature),
    );
}
