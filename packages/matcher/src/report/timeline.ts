import { compareText, offsetOf, uniqueBy, type EventSeries, type Place, type Snapshot } from "@ksbundle/cluster";
import { parseTime, type PartialTime } from "@ksbundle/parser";
import { redact } from "@ksbundle/redact";
import { toEvidence } from "../evidence/quote.ts";
import type { Match } from "../matches/match.ts";
import type { TimelineEntry } from "../types/report.ts";

type Moment = Pick<TimelineEntry, "host" | "subject" | "signature" | "count"> & {
  time: PartialTime | undefined;
  place: Place;
  event?: EventSeries;
};

/** Events, and the first and last line of each match, on one clock. Where there are too many, the matched and the newest stay. */
export function buildTimeline(
  matches: readonly Match[],
  cluster: Snapshot,
  limit: number,
): { entries: TimelineEntry[]; omitted: number } {
  const signatureOf = new Map(matches.map((match) => [match.event, match.signature.id]));
  const clock = new Clock(cluster, matches);
  const moments = [
    ...matches.filter((match) => match.log).flatMap(logMoments),
    ...cluster.events.map((event): Moment => {
      const { lastSeen, host, about, count, place } = event;
      return {
        time: lastSeen ?? clock.before(event.age),
        host,
        subject: about,
        signature: signatureOf.get(event),
        count,
        place,
        event,
      };
    }),
  ];
  const placed = moments.flatMap((moment) => {
    const at = moment.time === undefined ? undefined : clock.place(moment.time, moment.host);
    return at ? [Object.assign(moment, at)] : [];
  });
  const weight = ({ signature, event }: Moment) => Number(signature !== undefined) + Number(event?.type !== "Normal");
  const distinct = uniqueBy(
    placed,
    ({ epochMs, host, signature, subject, event }) =>
      event ?? [Math.floor(epochMs / 1000), host, signature, subject?.name].join(),
  );
  const entries = distinct
    .sort((left, right) => weight(right) - weight(left) || right.epochMs - left.epochMs)
    .slice(0, limit)
    .sort((left, right) => left.epochMs - right.epochMs || compareText(left.host ?? "", right.host ?? ""))
    .map(({ time, assumed, host, subject, signature, count, place, event }) => {
      const { input, file, line, text } = toEvidence(place);
      const said = event ? redact(`${event.reason ?? ""}: ${event.message ?? ""}`).slice(0, 1000) : text;
      return {
        time,
        ...(assumed.length > 0 && { assumed }),
        host,
        subject,
        signature,
        count,
        input,
        file,
        line,
        text: said,
      };
    });
  return { entries, omitted: distinct.length - entries.length };
}

function logMoments({ cite, firstSeen, lastSeen, host, about, subject, signature, count }: Match): Moment[] {
  return cite
    .filter((each) => "text" in each)
    .map((place, index) => ({
      time: index === 0 ? firstSeen : lastSeen,
      host,
      subject: subject ?? about,
      signature: signature.id,
      count: index === 0 ? undefined : count,
      place,
    }));
}

/** Takes the year and zone that a time lacks from the rest of the input, its own host's first. */
class Clock {
  readonly #now: { epochMs: number; year: number } | undefined;
  readonly #collectedAt: number | undefined;
  readonly #offsets = new Map<string | undefined, number>();

  constructor(cluster: Snapshot, matches: readonly Match[]) {
    const newest = cluster.collectedAt ?? cluster.bundles.all.findLast(({ now }) => now)?.now;
    const dated = [newest, ...cluster.events.map((event) => event.lastSeen), ...matches.map((match) => match.lastSeen)];
    const year = Number(dated.find((time) => /^\d{4}/.test(time ?? ""))?.slice(0, 4));
    const now = year ? parseTime(newest ?? "", { year, offsetMinutes: 0 }) : undefined;
    this.#now = now && { epochMs: now.epochMs, year };
    this.#collectedAt = parseTime(cluster.collectedAt ?? "")?.epochMs;
    for (const { host, time } of [
      ...cluster.bundles.dated
        .toReversed()
        .flatMap(({ host, collectedAt: time }) =>
          [host, undefined].map((each) => ({ host: cluster.hosts.nameOf(each), time })),
        ),
      ...uniqueBy(matches, ({ log }) => log).map(({ log, host }) => ({
        host: log?.pod ? "" : host,
        time: log?.newest,
      })),
    ]) {
      const offset = offsetOf(time);
      if (offset !== undefined && !this.#offsets.has(host)) this.#offsets.set(host, offset);
    }
  }

  /** An age becomes a time only where the bundle says when it was collected. */
  before(seconds: number | undefined): PartialTime | undefined {
    return seconds === undefined || this.#collectedAt === undefined
      ? undefined
      : new Date(this.#collectedAt - seconds * 1000).toISOString();
  }

  place(
    time: PartialTime,
    host: string | undefined,
  ): { time: string; epochMs: number; assumed: ("year" | "zone")[] } | undefined {
    const offset = this.#offsets.get(host) ?? this.#offsets.get(undefined);
    const year = this.#now?.year ?? 2000;
    let parsed = parseTime(time, { year, offsetMinutes: offset ?? 0 });
    // December's lines in a log that was collected in January.
    if (parsed?.assumed.includes("year") && this.#now && parsed.epochMs > this.#now.epochMs + 2 * 86_400_000) {
      parsed = parseTime(time, { year: year - 1, offsetMinutes: offset ?? 0 });
    }
    if (!parsed) return undefined;
    const invented =
      (parsed.assumed.includes("zone") && offset === undefined) || (parsed.assumed.includes("year") && !this.#now);
    return Object.assign({}, parsed, { time: invented ? time : new Date(parsed.epochMs).toISOString() });
  }
}
