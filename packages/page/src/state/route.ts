import type { Subject } from "@ksbundle/matcher";
import { signal } from "@preact/signals";
import type { Text } from "../worker/lines.ts";

export type Part = "description" | "events" | "logs" | "yaml";

export type Route =
  | { view: "report" }
  | { view: "compare" }
  | { view: "redact" }
  | { view: "objects"; kind?: string; filter?: string; most?: number }
  | { view: "object"; subject: Subject; part?: Part; log?: number }
  | { view: "hosts"; host?: string }
  | { view: "files"; filter?: string; most?: number }
  | { view: "file"; text: Text; line?: number; words?: string; atEnd?: boolean }
  | { view: "search"; words?: string; isRegex?: boolean };

export type RouteOf<View extends Route["view"]> = Extract<Route, { view: View }>;

/** An entry of the browser's history, with what is needed to come back to it as it was left. */
export interface Visit {
  id: number;
  route: Route;
  scrollY?: number;
  focus?: Element | null;
  /** Of the viewer of lines. */
  offset?: number;
}

/** A browser writes addresses and their state to disk, and may sync them. So it gets only a number. */
const visits = new Map<number, Visit>();
let lastId = Date.now();

function newVisit(route: Route): Visit {
  const made = { id: ++lastId, route };
  visits.set(made.id, made);
  return made;
}

export const visit = signal(newVisit({ view: "report" }));

function leaveFor(next: Visit): void {
  Object.assign(visit.value, { scrollY, focus: document.activeElement });
  visit.value = next;
  visits.set(next.id, next);
}

export function go(route: Route): void {
  const next = newVisit(route);
  leaveFor(next);
  history.pushState(next.id, "");
}

/** Changes the present entry, as for each letter of a filter. */
export function amend(route: Route): void {
  leaveFor({ ...visit.value, route, offset: undefined });
}

export function followHistory(): void {
  history.scrollRestoration = "manual";
  history.replaceState(visit.value.id, "");
  addEventListener("popstate", ({ state }) => {
    leaveFor(visits.get(state as number) ?? newVisit({ view: "report" }));
  });
}
