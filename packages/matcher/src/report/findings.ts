import {
  compareText,
  earliest,
  groupBy,
  isMachine,
  keyOf,
  latest,
  THE_CLUSTER,
  uniqueBy,
  type Snapshot,
} from "@ksbundle/cluster";
import { redact } from "@ksbundle/redact";
import { fillText, inLanguage, type Names } from "../advice/fill.ts";
import { factsOf } from "../advice/names.ts";
import { checksFor, fixesFor, withholdsFixes, type Facts } from "../advice/steps.ts";
import { pickEvidence } from "../evidence/pick.ts";
import { CONFIDENCES, type Match } from "../matches/match.ts";
import { shownSubject } from "../matches/place.ts";
import type { Finding, Language, Subject } from "../types/report.ts";
import type { Signature } from "../types/signature.ts";
import { withNotes } from "./notes.ts";
import { rank, Scales } from "./weight.ts";

const SUBJECTS_WITH_ADVICE = 3;
const DOWN_NAMED = 20;
const LONGEST_DETAIL = 600;
const CARRIERS_BY_WEIGHT = ["state", "event", "command", "log", "status", "text"];

/** Turns a forest of matches into findings: the matches of one signature under one cause are one finding. */
export class FindingBuilder {
  readonly #cluster: Snapshot;
  readonly #language: Language;
  readonly #scales: Scales;

  constructor(cluster: Snapshot, language: Language) {
    this.#cluster = cluster;
    this.#language = language;
    this.#scales = new Scales(cluster);
  }

  /** Most important first. */
  build(
    roots: readonly Match[],
    effectsOf: ReadonlyMap<Match | undefined, readonly Match[]> = new Map(),
    followsDoubt = false,
  ): Finding[] {
    const findings = [...groupBy(roots, (match) => match.signature)].map(([signature, matches]) => {
      const effects: Match[] = [];
      for (const match of matches) {
        // The same symptom on a pod and on its owner is one finding. The loop goes on to the matches that it adds.
        for (const effect of effectsOf.get(match) ?? [])
          (effect.signature === signature && effect.about?.kind !== "Pod" ? matches : effects).push(effect);
      }
      const isDoubtful = followsDoubt || matches.every(({ confidence }) => confidence === "possible");
      const finding = this.#finding(signature, matches, this.build(effects, effectsOf, isDoubtful), followsDoubt);
      return withNotes(finding, signature, matches, this.#cluster, this.#language);
    });
    return rank(findings);
  }

  #finding(signature: Signature, matches: readonly Match[], effects: Finding[], followsDoubt: boolean): Finding {
    const language = this.#language;
    const bySubject = [
      ...groupBy(matches.toSorted(strongestFirst), (match) => keyOf(shownSubject(match, this.#cluster))).values(),
    ];
    const subjects = withoutVague(
      bySubject.flatMap(([first]) => (first ? shownSubject(first, this.#cluster) : [])),
      signature,
    );
    const listed = new Set(subjects.map(keyOf));
    // A host beside an etcd member is not listed either, but it may speak of itself.
    const isVague = (shown: Subject) =>
      !listed.has(keyOf(shown)) && !(isMachine(shown) && signature.scope !== "object");
    const oneMore = bySubject.slice(0, SUBJECTS_WITH_ADVICE + 1).map((group) => ({
      ...factsOf(group, this.#cluster, followsDoubt),
      isVague: group[0] && isVague(shownSubject(group[0], this.#cluster)),
    }));
    const facts = oneMore.slice(0, SUBJECTS_WITH_ADVICE);
    const isAdviceCut = oneMore.length > facts.length && countSteps(signature, oneMore) > countSteps(signature, facts);
    const names = facts.map((each) => each.names);
    const cause = fillText(inLanguage(signature.cause, language), commonTo(names));
    return {
      signature: signature.id,
      ...this.#scales.weigh(signature, matches, effects),
      confidence: bySubject[0]?.[0]?.confidence ?? "possible",
      symptomOnly: signature.symptomOnly ?? false,
      title: fillText(inLanguage(signature.title, language), names[0] ?? {}),
      cause: [...detailsOf(bySubject, language), cause].join(language === "zh" ? "" : " "),
      subjects: uniqueBy([...subjects, ...matches.flatMap(({ related = [] }) => related)], keyOf),
      ...tally(matches),
      evidence: pickEvidence(bySubject, this.#cluster),
      checks: checksFor(signature.checks ?? [], facts, language),
      fixes: fixesFor(signature.fixes ?? [], facts, language),
      fixesWithheld: withholdsFixes(signature.fixes ?? [], facts) || undefined,
      omitted: isAdviceCut ? { commands: bySubject.length - facts.length } : undefined,
      effects,
    };
  }
}

/** A cause counts the workloads of its effects, so the lists are cut only once all is built. */
export function withDownCut({ effects, ...finding }: Finding): Finding {
  const down = (finding.down?.length ?? 0) - DOWN_NAMED;
  const cut = down > 0 && { down: finding.down?.slice(0, DOWN_NAMED), omitted: { ...finding.omitted, down } };
  return { ...finding, ...cut, effects: effects.map(withDownCut) };
}

function countSteps({ checks = [], fixes = [] }: Signature, subjects: readonly Facts[]): number {
  return checksFor(checks, subjects, "en").length + fixesFor(fixes, subjects, "en").length;
}

/** Those of the strongest match that has any, for each of the first subjects. They hold text of the input, so they are masked. */
function detailsOf(bySubject: readonly Match[][], language: Language): string[] {
  const told = bySubject.flatMap((group) => group.find(({ details }) => details?.length) ?? []);
  const sentences = told.slice(0, SUBJECTS_WITH_ADVICE).flatMap(({ details = [] }) => details);
  return [...new Set(sentences.map((detail) => redact(detail[language]).slice(0, LONGEST_DETAIL)))];
}

/** A cause that speaks for several subjects uses only the names on which they do not differ. */
function commonTo(subjects: readonly Names[]): Names {
  const entries = subjects.flatMap((names) => Object.entries(names));
  return Object.fromEntries(
    entries.filter(([name, value]) => subjects.every((names) => (names[name] ?? value) === value)),
  );
}

function strongestFirst(left: Match, right: Match): number {
  return (
    CONFIDENCES.indexOf(left.confidence) - CONFIDENCES.indexOf(right.confidence) ||
    Number(!left.subject && !left.about) - Number(!right.subject && !right.about) ||
    CARRIERS_BY_WEIGHT.indexOf(left.carrier) - CARRIERS_BY_WEIGHT.indexOf(right.carrier)
  );
}

/** A match that shows less than the others falls back on another kind of subject, which adds nothing beside theirs. */
function withoutVague(subjects: Subject[], { scope }: Signature): Subject[] {
  const preferences = [
    subjects.filter(({ kind }) => kind === "EtcdMember"),
    subjects.filter((each) => isMachine(each) === (scope === "host") && each !== THE_CLUSTER && scope !== "cluster"),
    subjects.filter((each) => each !== THE_CLUSTER),
  ];
  const kept = preferences.find((some) => some.length > 0) ?? subjects;
  return kept.toSorted((left, right) => compareText(keyOf(left), keyOf(right)));
}

/** The same line can be in the input several times, in an event, a journal and its JSON: the fullest file counts. */
function tally(matches: readonly Match[]): Pick<Finding, "count" | "firstSeen" | "lastSeen"> {
  const said = matches.filter(({ carrier }) => carrier !== "state" && carrier !== "status");
  const perFile = groupBy(said, (match) => (match.event ? "events" : match.source));
  const totals = [...perFile.values()].map((group) =>
    group.reduce((sum, match) => sum + match.count - (match.repeats ?? 0), 0),
  );
  const count = [...totals, ...said.map((match) => match.count)].reduce((most, each) => Math.max(most, each), 0);
  const firstSeen = matches.map((match) => match.firstSeen).reduce(earliest, undefined);
  const lastSeen = matches.map((match) => match.lastSeen).reduce(latest, undefined);
  return { ...(count > 0 && { count }), ...(firstSeen && { firstSeen }), ...(lastSeen && { lastSeen }) };
}
