import type { Subject } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Wording } from "../wording/en.ts";
import type { Context } from "./context.ts";
import { runsOf } from "./runs.ts";
import type { Phrase } from "./types.ts";

export const SUBJECTS_SHOWN = 5;
/** A list of problems names further subjects while they fit in this. */
const GIST_LENGTH = 28;
const SHORT_KINDS = new Map([
  ["PersistentVolumeClaim", "PVC"],
  ["PersistentVolume", "PV"],
  ["HorizontalPodAutoscaler", "HPA"],
]);

export function nameSubject(subject: Subject, words: Wording): string {
  return textOf(phraseSubject(subject, words));
}

export function describeSubjects(subjects: readonly Subject[], context: Context): string {
  return textOf(phraseSubjects(subjects, context));
}

export function phraseSubject(subject: Subject, words: Wording): Phrase {
  if (subject.kind === "Cluster") return [words.wholeCluster];
  return [`${nameKind(subject.kind, words)} `, { text: fullName(subject), subject }];
}

/** Neighbours of one kind and namespace say those once. `unlisted` more are known only by their number. */
export function phraseSubjects(subjects: readonly Subject[], context: Context, unlisted = 0): Phrase {
  const { words } = context;
  const { shown, omitted } = context.shortlist(subjects, SUBJECTS_SHOWN);
  const groups = runsOf(shown, ({ kind, namespace = "" }) => `${kind} ${namespace}`).map((group) => {
    const [{ kind, namespace }] = group;
    if (group.length === 1) return phraseSubject(group[0], words);
    const each = group.map((subject) => [{ text: inertLine(subject.name), subject }]);
    const names = [`${nameKind(kind, words)} `, ...join(each, words.comma)];
    return namespace ? within(names, (text) => words.inNamespace(text, inertLine(namespace))) : names;
  });
  const more = omitted + unlisted;
  return join([...groups, ...(more > 0 ? [[words.more(more)]] : [])], words.semicolon);
}

/** The first subject and its like, in a few words. The others are related to it, such as a claim's Deployment. */
export function gistOfSubjects(subjects: readonly Subject[], words: Wording): string {
  const [first] = subjects;
  if (!first || first.kind === "Cluster") return first ? words.wholeCluster : "";
  const names = subjects.filter(({ kind }) => kind === first.kind).map(fullName);
  const shown = names
    .slice(0, 3)
    .filter((_, index) => index === 0 || names.slice(0, index + 1).join().length <= GIST_LENGTH);
  const text = `${SHORT_KINDS.get(first.kind) ?? nameKind(first.kind, words)} ${shown.join(words.comma)}`;
  return shown.length < names.length ? words.andMore(text, names.length - shown.length) : text;
}

export function textOf(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === "string" ? part : part.text)).join("");
}

/** Puts a phrase where a wording puts its text. No inert text holds the mark. */
export function within(phrase: Phrase, wording: (text: string) => string): Phrase {
  const [before = "", after = ""] = wording("\0").split("\0");
  return [before, ...phrase, after];
}

function join(phrases: readonly Phrase[], separator: string): Phrase {
  return phrases.flatMap((phrase, index) => (index === 0 ? phrase : [separator, ...phrase]));
}

function fullName({ namespace, name }: Subject): string {
  return inertLine(namespace ? `${namespace}/${name}` : name);
}

function nameKind(kind: string, words: Wording): string {
  const isWorded = kind === "EtcdMember" || kind === "Host" || kind === "Node" || kind === "Workload";
  return isWorded ? words.kinds[kind] : inertLine(kind);
}
