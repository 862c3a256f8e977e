import type { ClusterChange, Diff, DiffSide, Doubt, Finding, Severity, Subject } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import { Context } from "../view/context.ts";
import { prose, viewFinding } from "../view/findings.ts";
import { runsOf } from "../view/runs.ts";
import { describeSubjects, nameSubject } from "../view/subjects.ts";
import { formatTime } from "../view/times.ts";
import type { FindingView, Verdict } from "../view/types.ts";
import { cutsShort } from "../view/verdict.ts";
import { en, type DiffWording } from "./en.ts";
import { zh } from "./zh.ts";

/** What needs doing comes first. */
export const GROUPS = ["new", "remaining", "unknown", "fixed"] as const;
export type Group = (typeof GROUPS)[number];

const DOUBTS_SHOWN = 3;

export interface Entry {
  finding: FindingView;
  notes: string[];
  /** Its place among the findings that are given in detail, from 1. */
  number?: number;
  /** Its cause and advice have not been seen before. */
  isNews: boolean;
}

export interface ChangeView {
  /** The object and its field. */
  what: string;
  change: ClusterChange["change"];
  /** Both are empty where the object itself came or went. */
  before: string[];
  after: string[];
}

/** A Diff as it is to be read, with every text inert. */
export interface DiffView {
  words: DiffWording;
  /** AFTER's, which the findings in detail are of. */
  context: Context;
  sides: { label: string; inputs: string; time: string }[];
  tone: Verdict["tone"];
  headline: string;
  cautions: string[];
  groups: { group: Group; title: string; entries: Entry[] }[];
  changesTitle: string;
  changes: { title: string; rows: ChangeView[] }[];
}

type Noted = Finding &
  Partial<Diff["fixed"][number] & Diff["remaining"][number] & Diff["new"][number] & Diff["unknown"][number]>;

export function viewDiff(diff: Diff, verbose = false): DiffView {
  const words = diff.language === "zh" ? zh : en;
  const [earlier, context] = [contextOf(diff.before, verbose), contextOf(diff.after, verbose)];
  let numbered = 0;
  const groups = GROUPS.filter((group) => diff[group].length > 0).map((group) => {
    const isCurrent = group === "new" || group === "remaining";
    const entries = diff[group].map((finding: Noted) => ({
      finding: viewFinding(finding, isCurrent ? context : earlier),
      notes: notesOf(finding, context, words),
      number: isCurrent ? ++numbered : undefined,
      isNews: group === "new" || finding.causeOf !== undefined,
    }));
    return { group, title: context.words.aside(words.group[group], context.words.number(entries.length)), entries };
  });
  return {
    words,
    context,
    sides: [sideOf(words.before, earlier, words), sideOf(words.after, context, words)],
    tone: toneOf(diff),
    headline: headlineOf(diff, context, words),
    cautions: cautionsOf(diff, context, words),
    groups,
    changesTitle: diff.cautions.includes("different-clusters") ? words.differences : words.changes,
    changes: runsOf(diff.changes, ({ area }) => area).map((alike) => ({
      title: words.area[alike[0].area],
      rows: alike.map((change) => viewChange(change, context, words)),
    })),
  };
}

function contextOf(side: DiffSide, verbose: boolean): Context {
  return new Context({ ...side, findings: [], resolved: [], ignored: [], notes: [], timeline: [] }, verbose);
}

function sideOf(label: string, context: Context, words: DiffWording): DiffView["sides"][number] {
  const { collectedAt, coverage } = context.report;
  const names = coverage.inputs.map(({ name }) => context.inputName(name));
  return { label, inputs: context.sentence(names, 4), time: collectedAt ? formatTime(collectedAt) : words.undated };
}

function toneOf(diff: Diff): Verdict["tone"] {
  const severities: Severity[] = [...diff.new, ...diff.remaining].map(({ severity }) => severity);
  if (severities.length > 0) return severities.includes("critical") ? "critical" : "warning";
  const isOpen = diff.unknown.length + diff.cautions.length > 0 || diff.verdict === "inconclusive";
  return isOpen ? "inconclusive" : "none-found";
}

function headlineOf(diff: Diff, context: Context, words: DiffWording): string {
  const held = GROUPS.filter((group) => diff[group].length > 0);
  if (held.length === 0) return diff.verdict === "inconclusive" ? context.words.verdict.inconclusive : words.neither;
  if (toneOf(diff) === "none-found") return words.allFixed(diff.fixed.length);
  return words.headline(held.map((group) => words.tally[group](context.words.number(diff[group].length))));
}

function cautionsOf({ cautions, before, after }: Diff, context: Context, words: DiffWording): string[] {
  const doubt = (label: string, { coverage: { inconclusive } }: DiffSide) =>
    inconclusive ? [words.inconclusive(label, inertLine(inconclusive))] : [];
  const cut = after.coverage.inconclusive
    ? []
    : after.coverage.gaps.filter(cutsShort).map((gap) => context.fileName(gap));
  return [
    ...cautions.map((caution) => words.caution[caution]),
    ...doubt(words.before, before),
    ...doubt(words.after, after),
    ...(cut.length > 0 ? [words.incomplete(context.sentence([...new Set(cut)], 2))] : []),
  ];
}

function notesOf(finding: Noted, context: Context, words: DiffWording): string[] {
  const { causeOf, followsFrom, mayBeOlder, doubts = [] } = finding;
  const listed = (key: "added" | "mended" | "unchecked" | "gone", subjects: Subject[] | undefined = finding[key]) =>
    subjects ? [words[key](describeSubjects(subjects, context))] : [];
  // The cautions at the top have said these.
  const own = doubts.filter(({ reason }) => reason !== "other-cluster" && reason !== "older");
  const { shown, omitted } = context.shortlist(
    [...new Set(own.map((each) => because(each, context, words)))],
    DOUBTS_SHOWN,
  );
  return [
    ...(causeOf ? [words.causeOf([...new Set(causeOf.map(prose))].join(context.words.semicolon))] : []),
    ...(followsFrom ? [words.followsFrom(prose(followsFrom))] : []),
    ...(mayBeOlder ? [words.mayBeOlder] : []),
    ...shown,
    ...(omitted > 0 ? [context.words.more(omitted)] : []),
    ...(["added", "mended", "unchecked", "gone"] as const).flatMap((key) => listed(key)),
  ];
}

function because({ reason, subject, what = "" }: Doubt, context: Context, words: DiffWording): string {
  const name = !subject ? "" : subject.kind === "Host" ? inertLine(subject.name) : nameSubject(subject, context.words);
  return words.doubts[reason](name, inertLine(what));
}

function viewChange(given: ClusterChange, context: Context, words: DiffWording): ChangeView {
  const { area, subject, field = "", change, before, after } = given;
  const name = (area === "image" ? undefined : words.fields.get(field)) ?? inertLine(field);
  const what = [subject && nameSubject(subject, context.words), name].filter(Boolean);
  const linesOf = (text: string | undefined) => text?.split("\n").map(inertLine) ?? [];
  return { what: what.join(context.words.colon), change, before: linesOf(before), after: linesOf(after) };
}

/** The values of a change, as far as they fit beside its name. Nothing where they take lines of their own. */
export function inOneLine({ change, before, after }: ChangeView, words: DiffWording): string | undefined {
  if (before.length + after.length === 0) return change === "changed" ? undefined : words.change[change];
  const isOfLines = change === "changed" && before.length !== after.length;
  if (isOfLines || before.length > 1 || after.length > 1) return undefined;
  return `${before[0] ?? words.unset} → ${after[0] ?? words.unset}`;
}
