import type { Gap } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import type { Verdict } from "./types.ts";

const MAIN_KINDS = ["Node", "Pod", "Deployment", "StatefulSet", "DaemonSet", "Event"];
const NOT_UNDERSTOOD = ["loose", "command-error", "table", "tree"];

export function viewVerdict(context: Context): Verdict {
  const verdict = verdictAlone(context);
  const [first, last] = context.report.coverage.collectedBetween?.map((time) => context.clock.format(time)) ?? [];
  return first && last
    ? { ...verdict, details: [...verdict.details, context.words.verdict.timesDiffer(first, last)] }
    : verdict;
}

function verdictAlone(context: Context): Verdict {
  const { report, words } = context;
  switch (report.verdict) {
    case "problems":
      return problems(context);
    case "none-found":
      return noneFound(context);
    case "inconclusive":
      return {
        tone: "inconclusive",
        headline: `${words.verdict.inconclusive}${words.colon}${inertLine(report.coverage.inconclusive ?? "")}`,
        details: [words.verdict.notHealthy],
      };
  }
}

/** Whether the gap may hide a fault, unlike a picture or a key that was skipped. It agrees with the matcher's `isLoss`. */
export function cutsShort({ reason, essential }: Gap): boolean {
  return essential === true || ["truncated", "corrupt", "limit", "unreadable"].includes(reason);
}

function problems(context: Context): Verdict {
  const { findings, whyFirst, coverage } = context.report;
  const { verdict } = context.words;
  const critical = findings.filter(({ severity }) => severity === "critical").length;
  const cut = [...new Set(coverage.gaps.filter(cutsShort).map((gap) => context.fileName(gap)))];
  return {
    tone: critical > 0 ? "critical" : "warning",
    headline: verdict.problems(findings.length, critical),
    caution: cut.length > 0 ? verdict.incomplete(context.sentence(cut, 2)) : undefined,
    details: findings.length > 1 ? [verdict.unlinked(findings.length), ...(whyFirst ? [inertLine(whyFirst)] : [])] : [],
  };
}

function noneFound(context: Context): Verdict {
  const { report, words } = context;
  const checked = whatWasRead(context);
  const unchecked = report.coverage.notChecked.map(({ text }) => inertLine(text));
  return {
    tone: "none-found",
    headline: report.ignored.length > 0 ? words.verdict.noneLeft : words.verdict.noneFound,
    details: [
      ...(checked.length > 0 ? [words.verdict.checked(checked.join(words.comma))] : []),
      ...(unchecked.length > 0 ? [words.verdict.notChecked(unchecked.join(words.semicolon))] : []),
      ...(report.resolved.length > 0 ? [words.verdict.wasResolved(report.resolved.length)] : []),
    ],
  };
}

function whatWasRead({ report: { cluster, coverage }, words: { read } }: Context): string[] {
  const totalWithout = (counts: Record<string, number>, names: string[]) =>
    Object.entries(counts).reduce((sum, [name, count]) => (names.includes(name) ? sum : sum + count), 0);
  const amounts: [number, (count: number) => string][] = [
    ...MAIN_KINDS.map((kind): (typeof amounts)[number] => [
      cluster.counts[kind] ?? 0,
      (count) => read.objects(count, kind),
    ]),
    [totalWithout(cluster.counts, MAIN_KINDS), read.otherObjects],
    [cluster.etcdMembers.length, read.etcdMembers],
    [coverage.formats.log ?? 0, read.logLines],
    [totalWithout(coverage.formats, [...NOT_UNDERSTOOD, "log"]), read.otherLines],
  ];
  return amounts.filter(([count]) => count > 0).map(([count, describe]) => describe(count));
}
