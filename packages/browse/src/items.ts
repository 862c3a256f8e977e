import {
  compareText,
  detailOf,
  groupBy,
  inOrderOfAuthority,
  isManifest,
  lastSeenOf,
  Memo,
  newestObservations,
  subjectOf,
  type Observation,
  type Snapshot,
  type Source,
} from "@ksbundle/cluster";
import type { KubernetesObject, Span } from "@ksbundle/parser";

/** One object, with each form in which the input holds it. */
export interface Item {
  /** Merged from all forms. */
  object: KubernetesObject;
  /** The file of its fullest form, whose bundle says when "now" is. */
  source: Source;
  /** As JSON or YAML gave it. */
  manifest?: KubernetesObject;
  /** The text of `kubectl describe`. */
  description?: string;
  /** What `kubectl get` printed, by heading. */
  cells?: Record<string, string>;
}

/** The kinds of which the input shows objects, or that there are none. */
export function heldKinds(snapshot: Snapshot): Set<string> {
  const { lists, observedEvents, otherObjects } = snapshot;
  const named = [...snapshot.allObjects(), ...otherObjects.all].filter(({ metadata }) => metadata.name);
  return new Set([...named.map(({ kind }) => kind), ...(observedEvents.length > 0 ? ["Event"] : []), ...lists.kinds]);
}

const itemsByKind = new WeakMap<Snapshot, Memo<string, Item[]>>();

/** In the order in which the API server lists them. */
export function itemsOf(snapshot: Snapshot, kind: string): Item[] {
  const known = itemsByKind.get(snapshot) ?? new Memo((each: string) => findItems(snapshot, each));
  itemsByKind.set(snapshot, known);
  return known.get(kind);
}

function findItems(snapshot: Snapshot, kind: string): Item[] {
  return [...objectItems(snapshot, kind), ...(kind === "Event" ? eventItems(snapshot) : [])]
    .map((item) => ({ item, key: sortKey(item.object) }))
    .sort((left, right) => compareText(left.key, right.key))
    .map(({ item }) => item);
}

/** The row of a custom kind joins the object's JSON, where the input has both. */
function objectItems(snapshot: Snapshot, kind: string): Item[] {
  const { otherObjects, bundles } = snapshot;
  const seen = new Map(snapshot.objects(kind).map((object) => [object, snapshot.observationsOf(object)]));
  for (const other of otherObjects.ofKind(kind)) {
    const named = subjectOf(other);
    const object = (named && snapshot.find(named)) ?? other;
    seen.set(object, newestObservations([...otherObjects.observationsOf(other), ...(seen.get(object) ?? [])], bundles));
  }
  return [...seen].flatMap(([object, observations]) => (object.metadata.name ? itemOf(object, observations) : []));
}

function itemOf(object: KubernetesObject, observations: readonly Observation[]): Item | [] {
  const ordered = inOrderOfAuthority(observations);
  const inForm = (format: string) => ordered.filter(({ document }) => document.format === format);
  const rows = inForm("kubectl-get").flatMap((row) => Object.entries(row.object.printed?.columns ?? {}));
  const fullest = ordered.at(-1);
  if (!fullest) return [];
  return {
    object,
    source: fullest.text.source,
    manifest: isManifest(fullest) ? fullest.object : undefined,
    description: inForm("kubectl-describe").at(-1)?.document.text,
    cells: rows.length > 0 ? Object.fromEntries(rows) : undefined,
  };
}

/** The Snapshot's series fold events that say the same, where kubectl lists each. So they serve only for those in text. */
function eventItems(snapshot: Snapshot): Item[] {
  const onlyInText = new Set<Span>(snapshot.events.filter(({ lastSeen }) => !lastSeen).map(({ place }) => place.span));
  const current = snapshot.observedEvents.filter((each) => !snapshot.isGone(each));
  const shown = current.filter(({ object }) => lastSeenOf(object) ?? onlyInText.has(object));
  const byName = groupBy(shown, ({ object }) => (object.metadata.name ? sortKey(object) : object));
  return [...byName.values()]
    .flatMap((copies) => inOrderOfAuthority(newestObservations(copies, snapshot.bundles)).slice(-1))
    .sort((left, right) => detailOf(left) - detailOf(right))
    .flatMap((observation) => {
      const { object, document } = observation;
      // Under a description, the text is that of the described object.
      const isOwnText = document.objects[0] === object && object.metadata.name;
      return [itemOf(object, [observation])]
        .flat()
        .map((item) => (isOwnText ? item : { ...item, description: undefined }));
    });
}

function sortKey(object: KubernetesObject): string {
  const { namespace = "", name } = object.metadata;
  return `${namespace}/${name ?? (object.kind === "Event" ? object.involvedObject?.name : undefined) ?? ""}`;
}
