import type { Headline, LeftOut, SinceLast, Triage, TriagedReport } from "@ksbundle/matcher";
import { en as diffEn } from "../diff/en.ts";
import { GROUPS } from "../diff/view.ts";
import { zh as diffZh } from "../diff/zh.ts";
import { inertLine } from "../inert.ts";
import { prose } from "../view/findings.ts";
import { nameSubject } from "../view/subjects.ts";
import { formatTime } from "../view/times.ts";
import type { Verdict } from "../view/types.ts";
import { en as commonEn, type Wording } from "../wording/en.ts";
import { zh as commonZh } from "../wording/zh.ts";
import { en, type TriageWording } from "./en.ts";
import { zh } from "./zh.ts";

const STATES = ["critical", "warning", "inconclusive", "none-found"] as const;

export interface Row {
  state: Verdict["tone"];
  cluster: string;
  time: string;
  /** Hosts and versions. */
  facts: string[];
  inputs: string[];
  href: string;
  findings: { severity: Headline["severity"]; title: string; subject: string; mark?: string; href: string }[];
  notes: string[];
  since?: { text: string; href: string };
}

/** A Triage as it is to be read, with every text inert. */
export interface TriageView {
  words: TriageWording;
  common: Wording;
  extent: string;
  tone: Verdict["tone"];
  headline: string;
  /** Each cluster's latest report, with its earlier ones, the newest first. */
  rows: (Row & { earlier: Row[] })[];
  recurring: { title: string; signature: string; clusters: { name: string; href: string; isOver: boolean }[] }[];
  failed: LeftOut[];
  skipped: LeftOut[];
}

export function wordsOf({ language }: Pick<Triage, "language">) {
  return language === "zh"
    ? { words: zh, common: commonZh, diff: diffZh }
    : { words: en, common: commonEn, diff: diffEn };
}

export function viewTriage(triage: Triage): TriageView {
  const { words, common, diff } = wordsOf(triage);
  const { reports } = triage;
  const latest = reports.filter(({ isLatest }) => isLatest);
  const timeOf = ({ collectedAt = "" }: TriagedReport) => Date.parse(collectedAt) || 0;
  const older = reports.filter(({ isLatest }) => !isLatest).sort((left, right) => timeOf(right) - timeOf(left));
  const isFirst = (report: TriagedReport) => latest.find(({ cluster }) => cluster === report.cluster) === report;
  const states = latest.filter(isFirst).map(stateOf);
  const tallies = [
    ...STATES.flatMap((state) =>
      states.includes(state) ? words.tally[state](states.filter((each) => each === state).length) : [],
    ),
    ...(triage.failed.length > 0 ? [words.tally.failed(triage.failed.length)] : []),
  ];
  const inert = ({ input, cause }: LeftOut) => ({ input: inertLine(input), cause: inertLine(cause) });
  const tone = STATES.find((state) => states.includes(state)) ?? "inconclusive";
  return {
    words,
    common,
    extent: common.aside(inertLine(triage.folder), words.extent(states.length, reports.length)),
    tone: tone === "none-found" && triage.failed.length > 0 ? "inconclusive" : tone,
    headline: tallies.length > 0 ? diff.headline(tallies) : words.nothing,
    rows: latest.map((report) => ({
      ...rowOf(report, triage),
      earlier: older
        .filter(({ cluster }) => cluster === report.cluster && isFirst(report))
        .map((each) => rowOf(each, triage)),
    })),
    recurring: triage.recurring.map(({ title, signature, clusters }) => ({
      title: prose(title),
      signature: inertLine(signature),
      clusters: clusters.map(({ cluster, report, isOver }) => ({
        name: inertLine(cluster),
        href: encodeURI(report),
        isOver,
      })),
    })),
    failed: triage.failed.map(inert),
    skipped: triage.skipped.map(inert),
  };
}

/** A fault that the latest bundle could not check is not over. */
function stateOf({ verdict, findings, sinceLast }: TriagedReport): Verdict["tone"] {
  if (findings.length > 0) return findings.some(({ severity }) => severity === "critical") ? "critical" : "warning";
  return verdict === "none-found" && !sinceLast?.unknown.length ? "none-found" : "inconclusive";
}

function rowOf(report: TriagedReport, triage: Triage): Row {
  const { words, common, diff } = wordsOf(triage);
  const { collectedAt, hosts, versions, sinceLast, inconclusive } = report;
  const href = encodeURI(report.report);
  const line = ({ severity, title, subjects: [first] }: Headline, href: string, mark: string | undefined) => ({
    ...{ severity, href, mark },
    title: prose(title),
    subject: first && first.kind !== "Cluster" ? nameSubject(first, common) : "",
  });
  const isNew = ({ signature }: Headline) => sinceLast?.new.some((each) => each.signature === signature);
  const state = stateOf(report);
  return {
    state,
    href,
    cluster: inertLine(report.cluster),
    time: collectedAt ? formatTime(collectedAt) : diff.undated,
    facts: [
      hosts.length > 4
        ? [...hosts.slice(0, 3), common.more(hosts.length - 3)].join(common.comma)
        : hosts.join(common.comma),
      versions.kubernetes && `Kubernetes ${versions.kubernetes}`,
      versions.kubesphere && `KubeSphere ${versions.kubesphere}`,
    ].flatMap((fact) => (fact ? inertLine(fact) : [])),
    inputs: report.inputs
      .filter((input) => input !== report.cluster)
      .map((input) =>
        inertLine(input.startsWith(`${report.cluster}/`) ? input.slice(report.cluster.length + 1) : input),
      ),
    findings: [
      ...report.findings.map((each, index) =>
        line(each, `${href}#finding-${index + 1}`, isNew(each) ? words.isNew : undefined),
      ),
      ...(sinceLast?.unknown.map((each) => line(each, `${encodeURI(sinceLast.diff)}#unknown`, words.isUnchecked)) ??
        []),
    ],
    notes: inconclusive
      ? [inertLine(inconclusive)]
      : report.isIncomplete
        ? [words.incomplete]
        : state === "none-found"
          ? [words.noneFound]
          : [],
    since: sinceLast && { text: sinceOf(sinceLast, triage), href: encodeURI(sinceLast.diff) },
  };
}

function sinceOf(since: SinceLast, triage: Triage): string {
  const { words, common, diff } = wordsOf(triage);
  const tallies = GROUPS.flatMap((group) =>
    since[group].length > 0 ? diff.tally[group](common.number(since[group].length)) : [],
  );
  const parts = [
    tallies.join(common.comma) || words.sameAsBefore,
    ...(since.changes > 0 ? [words.changes(since.changes)] : []),
  ];
  return words.sinceLast + common.colon + parts.join(common.semicolon);
}
