const DAY = 86_400;

/** Seconds in each unit. kubectl's year is 365 days; systemd's month and year are averages. */
const UNIT_SECONDS = new Map<string, number>(
  (
    [
      [1e-9, "ns"],
      [1e-6, "us µs μs"],
      [1e-3, "ms"],
      [1, "s sec second seconds"],
      [60, "m min minute minutes"],
      [3600, "h hr hour hours"],
      [DAY, "d day days"],
      [7 * DAY, "w week weeks"],
      [30.4375 * DAY, "month months"],
      [365 * DAY, "y"],
      [365.25 * DAY, "year years"],
    ] as const
  ).flatMap(([seconds, names]) => names.split(" ").map((name) => [name, seconds] as const)),
);

const LONGEST = 80;

/**
 * Turns a kubectl age (`2d3h`), a Go duration (`1m30.5s`) or a systemd time span (`1 day 2h ago`) into seconds.
 * Gives `undefined` for anything else, such as `<unknown>` and `<invalid>`.
 */
export function parseAge(text: string): number | undefined {
  if (text.length > LONGEST) return undefined;
  const span = text.trim().replace(/ ago$/, "");
  if (span === "0") return 0;
  const negative = span.startsWith("-");
  const term = /(\d+(?:\.\d+)?) ?([a-zµμ]+) ?/y;
  term.lastIndex = negative ? 1 : 0;
  let seconds = 0;
  do {
    const [, amount, unit = ""] = term.exec(span) ?? [];
    const unitSeconds = UNIT_SECONDS.get(unit);
    if (unitSeconds === undefined) return undefined;
    seconds += unitSeconds < 1 ? Number(amount) / Math.round(1 / unitSeconds) : Number(amount) * unitSeconds;
  } while (term.lastIndex < span.length);
  return negative ? -seconds : seconds;
}
