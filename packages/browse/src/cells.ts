import {
  containerStatuses,
  latest,
  Memo,
  secondsBetween,
  type Bundle,
  type Snapshot,
  type Source,
} from "@ksbundle/cluster";
import type { KubernetesObject } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";
import { formatAge } from "./age.ts";
import { AGE, type Column, type Since } from "./columns/column.ts";
import { COLUMNS } from "./columns/index.ts";
import type { Item } from "./items.ts";

/** A kind without columns of its own keeps those of its table. */
export function columnsOf(kind: string, items: readonly Item[]): readonly Column<KubernetesObject>[] {
  const headings = [...new Set(items.flatMap(({ cells = {} }) => Object.keys(cells)))];
  const printed = headings
    .filter((heading) => !["NAMESPACE", "NAME", "LABELS"].includes(heading))
    .map((heading) => (heading === AGE.heading ? AGE : { heading, cell: () => undefined }));
  return COLUMNS.get(kind) ?? (headings.length > 0 ? printed : [AGE]);
}

/** Fills in cells: with what kubectl printed where the bundle has that, else as kubectl would have. */
export class Cells {
  /** The Snapshot takes no object's own time for "now", lest the newest pod pass for too young to judge. A table needs one. */
  readonly #newestInObjects = new Memo((bundle: Bundle) =>
    [...this.snapshot.files]
      .flatMap(([source, { documents }]) => (this.snapshot.bundles.of(source) === bundle ? documents : []))
      .flatMap(({ document }) => ("objects" in document ? document.objects.flatMap(timesOf) : []))
      .reduce(latest, undefined),
  );

  constructor(
    private readonly snapshot: Snapshot,
    private readonly warnings: Localized[],
  ) {}

  /** Undefined where the bundle does not tell. */
  of({ object, source, manifest, description, cells }: Item, column: Column<KubernetesObject>): string | undefined {
    const printed = cells?.[column.heading];
    if (printed !== undefined) return printed;
    const since: Since = (time) => (time ? this.#since(time, source) : undefined);
    if (manifest) return column.cell(manifest, since) ?? column.blank;
    const isDescribed = description !== undefined || (object.kind === "Event" && !cells);
    if (!isDescribed || column.undescribed) return undefined;
    // A pod's description has no creation time, but its start and its events give a lower bound.
    const age = column === AGE && !object.metadata.creationTimestamp ? this.snapshot.ageOf(object) : undefined;
    return age === undefined ? (column.cell(object, since) ?? column.blank) : formatAge(age);
  }

  #since(time: string, source: Source): string | undefined {
    const { bundles } = this.snapshot;
    const seconds = bundles.of(source).collectedAt ? bundles.ageOf(time, source) : this.#sinceNewest(time, source);
    return seconds === undefined ? undefined : formatAge(seconds);
  }

  #sinceNewest(time: string, source: Source): number | undefined {
    const { bundles } = this.snapshot;
    const now = latest(bundles.nowOf(source), this.#newestInObjects.get(bundles.of(source)));
    if (now === undefined) return undefined;
    const warning = {
      en: `ages count from ${now}, the newest time in the bundle's objects`,
      zh: `AGE 以 ${now} 为准，即诊断包的对象中最新的时间`,
    };
    if (!this.warnings.some(({ en }) => en === warning.en)) this.warnings.push(warning);
    return secondsBetween(time, now);
  }
}

/** Without a collection time, ages count from the newest of these. */
function timesOf(object: KubernetesObject): (string | undefined)[] {
  if (object.printed) return [];
  const states = object.kind === "Pod" ? containerStatuses(object).flatMap((each) => [each.state, each.lastState]) : [];
  const changes = states.map((state) => state?.running?.startedAt ?? state?.terminated?.finishedAt);
  return [object.metadata.creationTimestamp, ...changes];
}
