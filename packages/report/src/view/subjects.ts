import type { Subject } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Wording } from "../wording/en.ts";
import type { Context } from "./context.ts";
import { runsOf } from "./runs.ts";

export const SUBJECTS_SHOWN = 5;

export function nameSubject({ kind, namespace, name }: Subject, words: Wording): string {
  if (kind === "Cluster") return words.wholeCluster;
  return inertLine(`${nameKind(kind, words)} ${namespace ? `${namespace}/` : ""}${name}`);
}

/** Neighbours of one kind and namespace say those once. */
export function describeSubjects(subjects: readonly Subject[], context: Context): string {
  const { words } = context;
  const { shown, omitted } = context.shortlist(subjects, SUBJECTS_SHOWN);
  const groups = runsOf(shown, ({ kind, namespace = "" }) => `${kind} ${namespace}`).map((group) => {
    const [{ kind, namespace }] = group;
    if (group.length === 1) return nameSubject(group[0], words);
    const names = `${nameKind(kind, words)} ${group.map(({ name }) => name).join(words.comma)}`;
    return inertLine(namespace ? words.inNamespace(names, namespace) : names);
  });
  return [...groups, ...(omitted > 0 ? [words.more(omitted)] : [])].join(words.semicolon);
}

function nameKind(kind: string, words: Wording): string {
  return kind === "EtcdMember" || kind === "Host" || kind === "Node" ? words.kinds[kind] : kind;
}
