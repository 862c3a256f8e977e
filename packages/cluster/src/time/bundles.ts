import { parseTime, type PartialTime } from "@ksbundle/parser";
import { compareText, ensure, groupBy, Memo } from "../collections.ts";
import type { Source } from "../source.ts";
import { latest, offsetOf, secondsBetween } from "./compare.ts";

/** What one run of a collector says of itself. */
export interface Origin {
  input: string;
  /** Where its files are within the input; empty for all of it. */
  folder: string;
  host?: string;
  /** With the host's own offset, or with `Z` where that is not known. */
  collectedAt?: string;
  /** Whether an API server answered, where the collector says. */
  sawCluster?: boolean;
  /** How far it got, where it is our own collector. See the bundle package's `Reach`. */
  reach?: { asRoot: boolean; ranOutOfTime: boolean; apiFailed: boolean; namespaces: string[]; withheldLogs: string[] };
}

/** The files that were gathered together. Those of an input that no collector dated are one bundle too. */
export interface Bundle extends Origin {
  /** `collectedAt`, else the newest time of its logs, events and heartbeats. It may lack its year or zone. */
  now?: PartialTime;
}

/** Collectors that run side by side end this far apart, and their hosts' clocks may differ a little. */
const SAME_MOMENT_SECONDS = 120;
/** A quiet cluster logs nothing for a long while, so its newest time says little of when it was looked at. */
const UNDATED_SLACK_SECONDS = 3600;
const DAY_SECONDS = 86_400;

/** Which bundle each file is of, and as of when each bundle speaks. Each has its own clock, zone and "now". */
export class Bundles {
  /** The oldest first, and the undated last. */
  readonly all: readonly Bundle[];
  readonly #ofSource = new Map<Source, Bundle>();
  readonly #epochs = new Memo((bundle: Bundle) => parseTime(bundle.now ?? "")?.epochMs);
  /** Pastes and files that came together without a date lend each other their time. */
  readonly #undatedNow: PartialTime | undefined;

  constructor(origins: readonly Origin[], newestTimes: ReadonlyMap<Source, PartialTime | undefined>) {
    const deepestFirst = origins
      .map((origin): Bundle => ({ ...origin, now: origin.collectedAt }))
      .sort((left, right) => right.folder.length - left.folder.length);
    const byInput = groupBy(deepestFirst, ({ input }) => input);
    const undated = new Map<string, Bundle>();
    for (const [source, newest] of newestTimes) {
      const { input, file } = source;
      const bundle =
        byInput.get(input)?.find(({ folder }) => folder === "" || file.startsWith(`${folder}/`)) ??
        ensure(undated, input, (): Bundle => ({ input, folder: "" }));
      if (!bundle.collectedAt) bundle.now = latest(bundle.now, newest);
      this.#ofSource.set(source, bundle);
    }
    const epochOf = ({ collectedAt = "" }: Bundle) => parseTime(collectedAt)?.epochMs ?? Number.MAX_SAFE_INTEGER;
    this.all = [...deepestFirst, ...undated.values()].sort(
      (left, right) =>
        epochOf(left) - epochOf(right) ||
        compareText(left.input, right.input) ||
        compareText(left.folder, right.folder),
    );
    this.#undatedNow = this.all.map(({ now }) => now).reduce(latest, undefined);
  }

  get dated(): readonly Bundle[] {
    return this.all.filter(({ collectedAt }) => collectedAt);
  }

  of(source: Source): Bundle {
    return this.#ofSource.get(source) ?? { input: source.input, folder: "" };
  }

  /** The host that a file describes, where its bundle names one. */
  hostOf(source: Source): string | undefined {
    return source.isOfHost ? this.of(source).host : undefined;
  }

  nowOf(source: Source): PartialTime | undefined {
    return this.of(source).now ?? this.#undatedNow;
  }

  /** Seconds from a time in the file to its bundle's "now". */
  ageOf(time: PartialTime, source: Source): number | undefined {
    const { collectedAt } = this.of(source);
    const now = this.nowOf(source);
    return collectedAt ? ageAt(time, collectedAt) : now === undefined ? undefined : secondsBetween(time, now);
  }

  /** Seconds from one bundle's collection to another's. */
  secondsFrom(earlier: Bundle, later: Bundle): number | undefined {
    const [from, to] = [earlier, later].map((bundle) => (bundle.collectedAt ? this.#epochs.get(bundle) : undefined));
    return from === undefined || to === undefined ? undefined : (to - from) / 1000;
  }

  isLater(bundle: Bundle, than: Bundle): boolean {
    return (this.secondsFrom(than, bundle) ?? 0) > SAME_MOMENT_SECONDS;
  }

  /** Whether what `state` shows is older than what `source` said at `time`, or else when it was collected. */
  isStale(state: Source, source: Source, time?: PartialTime): boolean {
    const [old, own] = [this.of(state), this.of(source)];
    const shown = this.#epochs.get(old);
    if (old === own || shown === undefined) return false;
    const said = this.#epochOf(source, time);
    return (
      said !== undefined && (said - shown) / 1000 > (old.collectedAt ? SAME_MOMENT_SECONDS : UNDATED_SLACK_SECONDS)
    );
  }

  /** Whether the two files can tell of the same trouble. */
  areContemporary(one: Source, other: Source): boolean {
    return Math.abs(this.secondsFrom(this.of(one), this.of(other)) ?? 0) <= UNDATED_SLACK_SECONDS;
  }

  /** Whether the file's host has been collected again, so that its newer bundle would show whatever went on. */
  isRecollected(source: Source): boolean {
    const own = this.of(source);
    const isSuccessor = (other: Bundle) => other.host === own.host && this.isLater(other, own);
    return source.isOfHost === true && own.host !== undefined && this.all.some(isSuccessor);
  }

  /** Whether the cluster has been looked at again, more than a day after the file was collected. */
  isHistory(source: Source): boolean {
    return this.isOutdated(this.of(source));
  }

  isOutdated(own: Bundle): boolean {
    return this.all.some((other) => other.sawCluster && (this.secondsFrom(own, other) ?? 0) > DAY_SECONDS);
  }

  /** Of things that each describe the whole cluster, those from the last moment at which it was looked at. */
  newestOf<Item>(items: readonly Item[], sourceOf: (item: Item) => Source | undefined): Item[] {
    const bundleOf = (item: Item) => this.of(sourceOf(item) ?? { input: "", file: "" });
    const bundles = [...new Set(items.map(bundleOf))];
    const replaced = new Set(bundles.filter((own) => bundles.some((other) => this.isLater(other, own))));
    return items.filter((item) => !replaced.has(bundleOf(item)));
  }

  #epochOf(source: Source, time: PartialTime | undefined): number | undefined {
    const own = this.of(source);
    if (time === undefined) return this.#epochs.get(own);
    const stated = parseTime(time)?.epochMs;
    if (stated !== undefined) return stated;
    // Without its year or zone, it is read by its own bundle's clock, or else by the newest.
    const clock = own.collectedAt ? own : this.dated.at(-1);
    const [now, age] = [clock && this.#epochs.get(clock), clock?.collectedAt && ageAt(time, clock.collectedAt)];
    return now === undefined || typeof age !== "number" ? undefined : now - age * 1000;
  }
}

/** A time without a zone is the host's, or a container's in UTC: the nearer one that is not in the future. */
function ageAt(time: PartialTime, collectedAt: string): number | undefined {
  if (offsetOf(time) !== undefined) return secondsBetween(time, collectedAt);
  const offset = offsetOf(collectedAt) ?? 0;
  const local = secondsBetween(time, collectedAt);
  if (local === undefined) return undefined;
  const past = [local, local - offset * 60].filter((age) => age > -SAME_MOMENT_SECONDS);
  return past.length > 0 ? Math.min(...past) : local;
}
