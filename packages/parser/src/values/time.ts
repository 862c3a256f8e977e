import { daysInMonth, toPartialTime } from "./partial-time.ts";

/** What `parseTime` may take for granted where the text does not say. */
export interface TimeAssumptions {
  year?: number;
  /** The zone's offset from UTC: 480 in China. */
  offsetMinutes?: number;
}

/** A comparable time, and which of its parts did not come from the text. */
export interface ParsedTime {
  epochMs: number;
  assumed: ("year" | "zone")[];
}

const PARTIAL_TIME = /^(\d{4}|-)-(\d\d)-(\d\d)T([01]\d|2[0-3]):([0-5]\d):([0-5]\d|60)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?$/;

/**
 * Makes a time comparable. It takes a `PartialTime`, or a time as kubectl, journalctl, systemctl, openssl, klog or
 * `date` print it. Gives `undefined` if the text is no time, or lacks a year or zone that `assume` does not supply.
 */
export function parseTime(text: string, assume: TimeAssumptions = {}): ParsedTime | undefined {
  const match = PARTIAL_TIME.exec(text) ?? PARTIAL_TIME.exec(toPartialTime(text) ?? "");
  if (!match) return undefined;
  const [, shownYear, , , hour, minute, second, fraction = "", zone] = match;
  const year = shownYear === "-" ? assume.year : Number(shownYear);
  const offsetMinutes = zone === undefined ? assume.offsetMinutes : minutesOf(zone);
  if (year === undefined || offsetMinutes === undefined) return undefined;
  const month = Number(match[2]);
  const day = Number(match[3]);
  if (month < 1 || month > 12 || day < 1 || day > daysInMonth(year, month)) return undefined;

  const milliseconds = Number(fraction.slice(0, 3).padEnd(3, "0"));
  const sinceMidnight = ((Number(hour) * 60 + Number(minute) - offsetMinutes) * 60 + Number(second)) * 1000;
  const assumed: ParsedTime["assumed"] = [];
  if (shownYear === "-") assumed.push("year");
  if (zone === undefined) assumed.push("zone");
  // Date.UTC would read the year of Go's zero time, 0001, as 1901.
  return { epochMs: new Date(0).setUTCFullYear(year, month - 1, day) + sinceMidnight + milliseconds, assumed };
}

function minutesOf(zone: string): number {
  if (zone === "Z") return 0;
  return (zone.startsWith("-") ? -1 : 1) * (Number(zone.slice(1, 3)) * 60 + Number(zone.slice(4)));
}
