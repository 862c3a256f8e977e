import type { Report, Severity, Subject, TimelineEntry } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import { allEffects, prose } from "./findings.ts";
import { phraseSubject } from "./subjects.ts";
import { splitTime } from "./times.ts";
import type { Citation, Phrase } from "./types.ts";

const DAY_MS = 86_400_000;
// A leap year, so that every date exists.
const ANY_YEAR = 2000;

export type Tone = Severity | "resolved" | "other";

export interface Moment extends Citation {
  /** From 0 for the first entry to 1 for the last. */
  position: number;
  time: string;
  isAssumed: boolean;
  host: string;
  tone: Tone;
  /** The title of the finding that the entry is evidence of. */
  title?: string;
  /** Which of the findings, the resolved ones too, it belongs to. */
  problem?: number;
  subject?: Phrase;
  text: string;
}

type Meaning = Pick<Moment, "tone" | "title" | "problem">;

export function viewTimeline(context: Context): Moment[] {
  const { report, words } = context;
  const meanings = meaningsOf(report);
  const positions = positionsOf(report.timeline);
  return report.timeline.map((entry, index) => {
    const meaning = meanings.get(keyOf(entry.signature, entry.subject)) ?? meanings.get(keyOf(entry.signature));
    return {
      position: positions[index] ?? 0,
      time: context.clock.format(entry.time),
      isAssumed: entry.assumed !== undefined,
      host: inertLine(entry.host ?? words.timeline.noHost),
      ...(meaning ?? { tone: "other" }),
      subject: entry.subject && phraseSubject(entry.subject, words),
      ...context.cite(entry),
      text: inertLine(entry.text),
    };
  });
}

/** One signature can be active for one subject and resolved for another. The most important finding wins. */
function meaningsOf({ findings, resolved }: Report): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const [problem, root] of [...[...findings, ...resolved].entries()].reverse()) {
    const tone = resolved.includes(root) ? "resolved" : root.severity;
    for (const { signature, title, subjects } of [...allEffects(root), root]) {
      const meaning = { tone, title: prose(title), problem } as const;
      for (const subject of [undefined, ...subjects]) meanings.set(keyOf(signature, subject), meaning);
    }
  }
  return meanings;
}

function keyOf(signature = "", subject?: Subject): string {
  return [signature, subject?.kind, subject?.namespace, subject?.name].join(" ");
}

/** The entries are in order, so a time without a year is the last such date up to the entry after it. */
function positionsOf(entries: readonly TimelineEntry[]): number[] {
  const inYear = (time: string, year: number) =>
    Date.parse(time.replace(/^-(?=-)/, String(year)) + (splitTime(time).zone ? "" : "Z"));
  let year = Number(entries.findLast(({ time }) => /^\d{4}/.test(time))?.time.slice(0, 4) ?? ANY_YEAR);
  let later = Infinity;
  const instants = entries
    .toReversed()
    .map(({ time }) => {
      if (time.startsWith("--") && inYear(time, year) > later + DAY_MS) year--;
      later = Math.min(later, inYear(time, year) || later);
      return later;
    })
    .reverse();
  const [first = 0, last = 0] = [instants[0], instants.findLast(Number.isFinite)];
  return instants.map((instant) => (last > first ? Math.min(1, (instant - first) / (last - first)) : 0.5));
}
