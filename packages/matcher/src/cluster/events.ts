import { parseAge, type Event, type PartialTime } from "@ksbundle/parser";
import { groupBy } from "../collections.ts";
import type { Quote } from "../evidence/quote.ts";
import { squash } from "../rules/phrases.ts";
import { keyOf, subject, subjectOf } from "../subjects.ts";
import { secondsBetween } from "../time.ts";
import type { Subject } from "../types/report.ts";
import { detailOf, type ObjectStore, type Sighting } from "./objects.ts";

/** An event, once, however many forms of it the input holds. */
export interface Happening {
  about?: Subject;
  /** Shared by the events of one object, also where a fragment does not name it. */
  thread: string;
  type?: string;
  reason?: string;
  message?: string;
  container?: string;
  reporter?: string;
  host?: string;
  count?: number;
  firstSeen?: PartialTime;
  lastSeen?: PartialTime;
  /** Seconds before now. */
  age?: number;
  firstAge?: number;
  /** It stands in a list of all events, not under a description. */
  listed: boolean;
  quote: Quote;
}

export function lastSeenOf(event: Event): PartialTime | undefined {
  return event.series?.lastObservedTime ?? event.lastTimestamp ?? event.eventTime ?? undefined;
}

export function mergeEvents(
  sightings: readonly Sighting<Event>[],
  objects: ObjectStore,
  now: PartialTime | undefined,
): Happening[] {
  const happenings = sightings
    .toSorted((left, right) => detailOf(left) - detailOf(right))
    .map((sighting) => toHappening(sighting, objects, now));
  const same = groupBy(
    happenings,
    ({ thread, reason, message }) => `${thread} ${reason ?? ""} ${squash(message ?? "")}`,
  );
  return [...same.values()].map((group) => group.reduce(combine));
}

function toHappening(
  { object: event, document, sheet }: Sighting<Event>,
  objects: ObjectStore,
  now: PartialTime | undefined,
): Happening {
  const { kind, name, namespace, fieldPath } = event.involvedObject ?? {};
  const clusterWide = kind === "Node" || kind === "PersistentVolume";
  const named =
    kind && name ? subject(kind, name, clusterWide ? undefined : (namespace ?? event.metadata.namespace)) : undefined;
  const known = named && objects.find(named);
  const about = known ? subjectOf(known) : named;
  const lastSeen = lastSeenOf(event);
  const firstSeen = event.firstTimestamp ?? event.eventTime ?? undefined;
  const ageOf = (printed: string | undefined, time: PartialTime | undefined) =>
    parseAge(printed ?? "") ?? (time && now ? secondsBetween(time, now) : undefined);
  const age = ageOf(event.printed?.lastSeen, lastSeen);
  return {
    about,
    thread: about ? keyOf(about) : `${sheet.source.file}:${document.startLine}`,
    type: event.type,
    reason: event.reason,
    message: event.message,
    container: /\{(.+)\}/.exec(fieldPath ?? "")?.[1],
    reporter: event.source?.component ?? (event.reportingComponent || undefined),
    // Other reporters put the name of their own instance there.
    host: event.source?.component === "kubelet" ? event.source.host : undefined,
    count: event.series?.count ?? event.count,
    firstSeen,
    lastSeen,
    age,
    firstAge: ageOf(event.printed?.firstSeen, firstSeen) ?? age,
    listed: document.format !== "kubectl-describe" && (document.command !== undefined || document.list === true),
    quote: { sheet, span: event },
  };
}

/** The plainest form is the one to cite; the others fill in what it lacks. */
function combine(plain: Happening, other: Happening): Happening {
  const either = (pick: (...values: number[]) => number, left?: number, right?: number) =>
    left === undefined || right === undefined ? (left ?? right) : pick(left, right);
  return {
    ...plain,
    container: plain.container ?? other.container,
    reporter: plain.reporter ?? other.reporter,
    host: plain.host ?? other.host,
    firstSeen: plain.firstSeen ?? other.firstSeen,
    lastSeen: other.lastSeen ?? plain.lastSeen,
    count: either(Math.max, plain.count, other.count),
    age: either(Math.min, plain.age, other.age),
    firstAge: either(Math.max, plain.firstAge, other.firstAge),
    listed: plain.listed && other.listed,
  };
}
