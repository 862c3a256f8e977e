import type { Document, KubernetesObject, ObjectsDocument } from "@ksbundle/parser";
import type { Sheet } from "../evidence/sheet.ts";
import { keyOf, subjectOf } from "../subjects.ts";
import type { Subject } from "../types/report.ts";
import { detailOf, type Sighting } from "./objects.ts";
import { podState, restartsOf } from "./pod-state.ts";

/** The description of a running pod without warnings. It holds the events; the pod is read only if that can add something. */
export type DeferredDescription = ObjectsDocument & { deferred: { pod: Subject; read: () => KubernetesObject[] } };

/** A deferred description in its place among the sightings. */
export interface Deferral {
  document: DeferredDescription;
  sheet: Sheet;
}

export function isDeferred(document: Document): document is DeferredDescription {
  return "deferred" in document;
}

/** Reads each deferred description, unless JSON or YAML shows its pod ready and never restarted. */
export function withDeferredRead(entries: readonly (Sighting | Deferral)[]): readonly Sighting[] {
  if (entries.every((entry) => "object" in entry)) return entries;
  const isWell = new Map<string, boolean>();
  for (const entry of entries) {
    if (!("object" in entry) || entry.object.kind !== "Pod" || detailOf(entry) < 2) continue;
    isWell.set(keyOf(subjectOf(entry.object)), podState(entry.object) === "ready" && restartsOf(entry.object) === 0);
  }
  return entries.flatMap((entry) => {
    if ("object" in entry) return entry;
    const { document, sheet } = entry;
    if (isWell.get(keyOf(document.deferred.pod))) return [];
    return document.deferred.read().map((object) => ({ object, document, sheet }));
  });
}
