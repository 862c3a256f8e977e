import { keyOf, namespacesAgree, subjectOf, type Snapshot, type Subject } from "@ksbundle/cluster";
import type { KubernetesObject } from "@ksbundle/parser";
import { formatAge } from "./age.ts";
import { Cells } from "./cells.ts";
import { NONE } from "./columns/column.ts";
import { describe } from "./describe.ts";
import { get, rowsOf } from "./get.ts";
import { heldKinds, itemsOf, type Item } from "./items.ts";
import { hasNamespaces } from "./kinds.ts";
import { safeCell } from "./masking.ts";
import type { Query } from "./query.ts";

/** `kubectl get -A -o wide` in cells, which are masked and inert. A column of nothing but `<none>` is left out. */
export interface Listing {
  headings: string[];
  /** The subject of an event's row is the object that it is about. */
  rows: { cells: string[]; subject?: Subject; isUnwell: boolean }[];
  /** The input has a whole list for every namespace. */
  isWhole: boolean;
}

/** All that the input holds of one object, but for its logs. Texts are masked and inert. */
export interface Inspection {
  subject: Subject;
  isUnwell: boolean;
  description: string;
  /** Absent where the input has the object only as text. */
  yaml?: string;
  /** Type, reason, age, count, reporter and message, the newest first. Absent where the input has no events at all. */
  events?: string[][];
  /** Its owners, what it owns, what it needs and what needs it. */
  related: Subject[];
}

export function countKinds(snapshot: Snapshot): { kind: string; count: number }[] {
  return [...heldKinds(snapshot)].sort().map((kind) => ({ kind, count: itemsOf(snapshot, kind).length }));
}

export function listKind(snapshot: Snapshot, kind: string): Listing {
  const items = itemsOf(snapshot, kind);
  const objects = items.map(({ object }) => object);
  const group = { kind, items, isNamespaced: hasNamespaces(kind, objects) };
  const layout = { headers: true, withKind: false, withNamespace: true, isWide: kind !== "Event" };
  const table = rowsOf(group, new Cells(snapshot, []), layout);
  const isTelling = table[0]?.map((_, column) => table.some((row, index) => index > 0 && row[column] !== NONE));
  const [headings = [], ...cells] = table.map((row) => row.filter((_, column) => isTelling?.[column]));
  const rows = objects.map((object, index) => ({
    cells: cells[index] ?? [],
    subject: object.kind === "Event" ? involvedIn(object) : subjectOf(object),
    isUnwell: object.kind === "Event" ? object.type === "Warning" : snapshot.isHealthy(object) === false,
  }));
  return { headings, rows, isWhole: Boolean(snapshot.lists.wholeEverywhere(kind)) };
}

function involvedIn({ involvedObject: about, metadata }: KubernetesObject & { kind: "Event" }): Subject | undefined {
  const namespace = about?.namespace ?? metadata.namespace;
  return about?.kind && about.name ? { kind: about.kind, name: about.name, namespace } : undefined;
}

export function inspect(snapshot: Snapshot, wanted: Subject): Inspection | undefined {
  const item = findItem(snapshot, wanted);
  const subject = item && subjectOf(item.object);
  if (!subject) return undefined;
  const { object, manifest } = item;
  const requests = [{ word: subject.kind, names: [subject.name] }];
  const query: Query = { resource: [], namespace: subject.namespace, requests, hasLabels: undefined };
  return {
    subject,
    isUnwell: snapshot.isHealthy(object) === false,
    description: [...describe(snapshot, query).text].join(""),
    yaml: manifest && [...get(snapshot, query, { output: "yaml" }).text].join(""),
    events: snapshot.events.length > 0 ? eventRows(snapshot, object) : undefined,
    related: relatedTo(snapshot, object, subject),
  };
}

/** A report says `Workload` where only pods show one, so that is looked for among the kinds that own pods. */
function findItem(snapshot: Snapshot, { kind, name, namespace }: Subject): Item | undefined {
  const kinds = kind === "Workload" ? ["Deployment", "StatefulSet", "DaemonSet"] : [kind];
  return kinds
    .flatMap((each) => itemsOf(snapshot, each))
    .find(({ object: { metadata } }) => metadata.name === name && namespacesAgree(metadata.namespace, namespace));
}

function eventRows(snapshot: Snapshot, object: KubernetesObject): string[][] {
  return snapshot
    .eventsOf(object)
    .toSorted((left, right) => (left.age ?? 0) - (right.age ?? 0))
    .map(({ type = "", reason = "", age, count = 1, reporter = "", message = "" }) =>
      [type, reason, age === undefined ? "" : formatAge(age), String(count), reporter, message.trim()].map(safeCell),
    );
}

function relatedTo(snapshot: Snapshot, object: KubernetesObject, subject: Subject): Subject[] {
  const { graph } = snapshot;
  const edges = [...graph.needsOf(object), ...graph.dependentsOf(subject)].map(({ other }) => other);
  const all = [...graph.ownersOf(object), ...graph.ownedBy(object).flatMap((each) => subjectOf(each) ?? []), ...edges];
  return [...new Map(all.map((each) => [keyOf(each), each])).values()].filter((each) => snapshot.find(each));
}
