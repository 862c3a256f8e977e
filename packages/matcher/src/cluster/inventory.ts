import type { Document, Event, KubernetesObject, ObjectsDocument, PartialTime } from "@ksbundle/parser";
import { ensure } from "../collections.ts";
import type { Sheet, Source } from "../evidence/sheet.ts";
import { latest } from "../time.ts";
import type { Gap } from "../types/report.ts";
import { isDeferred, withDeferredRead, type Deferral } from "./deferred.ts";
import { lastSeenOf } from "./events.ts";
import type { Sighting } from "./objects.ts";

const EVERY = "*";
const NARROWED = /\||\s(?:-l|--selector|--field-selector)\b|\bget [a-z.,]+(?:\/| [a-z0-9])/;

/** All that the input shows of the current state, gathered while it is read. */
export class Inventory {
  readonly events: Sighting<Event>[] = [];
  readonly documents = new Map<Document, Sheet>();
  readonly gaps: Gap[] = [];
  /** The newest time at which something is known to have been reported. */
  newest: PartialTime | undefined;
  readonly #seen: (Sighting | Deferral)[] = [];
  /** The files that list a kind, by kind and namespace. */
  readonly #listed = new Map<string, Set<Source>>();
  /** A long list comes as several documents, of which only the last knows that it broke off. */
  readonly #cutKinds = new Map<Source, Set<string>>();

  /** Of all objects but events, in the order of the input. */
  get sightings(): readonly Sighting[] {
    return withDeferredRead(this.#seen);
  }

  add(document: Document, sheet: Sheet): void {
    this.documents.set(document, sheet);
    if (!("objects" in document)) return;
    if (isDeferred(document)) this.#seen.push({ document, sheet });
    for (const object of document.objects) {
      if (object.kind === "Event") {
        this.events.push({ object, document, sheet });
        this.noteTime(lastSeenOf(object));
        continue;
      }
      if (!isClaimTemplate(object, document)) this.#seen.push({ object, document, sheet });
      if (object.kind === "Node") this.noteTime(object.status?.conditions?.at(-1)?.lastHeartbeatTime);
    }
    if (document.truncated) {
      const detail = `the list breaks off after line ${document.endLine}; the objects before that were read`;
      this.gaps.push({ ...sheet.source, reason: "truncated", detail });
      const cut = ensure(this.#cutKinds, sheet.source, () => new Set());
      cut.add(document.objects.at(-1)?.kind ?? EVERY);
    } else if (isListing(document)) this.#noteListing(document, sheet.source);
  }

  noteTime(time: PartialTime | undefined): void {
    this.newest = latest(this.newest, time);
  }

  /** Whether the input lists all objects of the kind in the namespace, so that one which is not there is gone. */
  lists(kind: string, namespace: string | undefined): boolean {
    for (const scope of [EVERY, namespace ?? ""]) {
      for (const source of this.#listed.get(`${kind} ${scope}`) ?? []) {
        const cut = this.#cutKinds.get(source);
        if (!cut?.has(kind) && !cut?.has(EVERY)) return true;
      }
    }
    return false;
  }

  #noteListing({ objects, command = "" }: ObjectsDocument, source: Source): void {
    const everywhere = /\s(?:-A|--all-namespaces)\b/.test(command);
    for (const { kind, metadata } of objects) {
      const scope = everywhere ? EVERY : (metadata.namespace ?? "");
      ensure(this.#listed, `${kind} ${scope}`, () => new Set()).add(source);
    }
  }
}

/** What is left of a StatefulSet that was cut can read as a claim, which is Pending for ever and was never created. */
function isClaimTemplate({ kind, metadata }: KubernetesObject, { format }: ObjectsDocument): boolean {
  if (kind !== "PersistentVolumeClaim" || !format.startsWith("kubernetes-")) return false;
  return ![metadata.namespace, metadata.uid, metadata.creationTimestamp, metadata.deletionTimestamp].some(Boolean);
}

/** People shorten what they paste, so a table counts as whole only where it is a file of its own. */
function isListing({ format, list, command, startLine }: ObjectsDocument): boolean {
  if (NARROWED.test(command ?? "")) return false;
  return list === true || (format === "kubectl-get" && command !== undefined && startLine === 1);
}
