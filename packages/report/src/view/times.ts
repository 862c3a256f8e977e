import type { Report } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Wording } from "../wording/en.ts";

const TIME = /^(?:--)?([\d-]+)T(\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?$/;
const OFFSET = /([+-])(\d\d):?(\d\d)$/;

/** Gives a report's times one form: the zone in which its site logs, and the year wherever the input shows one. */
export class Clock {
  /** `+08:00`, or `Z`. */
  readonly #zone: string = "Z";
  readonly #offsetMs: number = 0;
  readonly #newest: string | undefined;

  constructor({ collectedAt, findings, resolved, timeline }: Report) {
    const stated = [collectedAt, ...[...findings, ...resolved].map(({ lastSeen }) => lastSeen)];
    const zoned = stated.find((time) => TIME.exec(time ?? "")?.[3]);
    const [, sign, hours, minutes] = OFFSET.exec(zoned ?? "") ?? [];
    if (sign && hours && minutes) {
      this.#zone = `${sign}${hours}:${minutes}`;
      this.#offsetMs = Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
    }
    this.#newest = [collectedAt, ...timeline.map(({ time }) => time).reverse()].find((time) =>
      /^\d{4}-/.test(time ?? ""),
    );
  }

  /** Still in ISO 8601. A time without a zone is given none. */
  local(time: string): string {
    const dated = this.#withYear(time);
    const shifted = TIME.exec(dated)?.[3] && /^\d{4}-/.test(dated) ? Date.parse(dated) + this.#offsetMs : NaN;
    return Number.isNaN(shifted) ? dated : new Date(shifted).toISOString().replace("Z", this.#zone);
  }

  format(time: string): string {
    return formatTime(this.local(time));
  }

  /** December's lines may be in a log that was collected in January. */
  #withYear(time: string): string {
    if (!time.startsWith("--") || this.#newest === undefined) return time;
    const monthsAhead = Number(time.slice(2, 4)) - Number(this.#newest.slice(5, 7));
    const year = Number(this.#newest.slice(0, 4)) - Number(monthsAhead > 1);
    return `${year}${time.slice(1)}`;
  }
}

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
