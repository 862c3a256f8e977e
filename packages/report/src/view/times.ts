import { inertLine } from "../inert.ts";
import type { Wording } from "../wording/en.ts";

const TIME = /^(?:--)?([\d-]+)T(\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;

/** A time to the second, with as much of its date and zone as the input gave. */
export function splitTime(time: string): { date: string; clock: string; zone: string } {
  const [, date = "", clock = inertLine(time), offset] = TIME.exec(time) ?? [];
  const zone = offset === undefined ? "" : `UTC${offset.replace(/^(?:Z|[+-]00:?00)$/, "")}`;
  return { date, clock, zone };
}

export function formatTime(time: string): string {
  const { date, clock, zone } = splitTime(time);
  return `${date} ${clock} ${zone}`.trim();
}

/** A date or a zone that both ends share is said once. */
export function describePeriod(first: string, last: string, words: Wording): string {
  const [from, to] = [splitTime(first), splitTime(last)];
  const join = (...parts: string[]) => parts.filter(Boolean).join(" ");
  const end = join(to.date, to.clock, to.zone);
  if (from.zone !== to.zone) return words.between(join(from.date, from.clock, from.zone), end);
  // One end may lack its year.
  const day = [from.date, to.date].find((date) => date.endsWith(from.date) && date.endsWith(to.date));
  if (day === undefined) return words.between(join(from.date, from.clock), end);
  if (from.clock === to.clock) return join(day, to.clock, to.zone);
  return words.between(join(day, from.clock), join(to.clock, to.zone));
}
