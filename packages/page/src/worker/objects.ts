import { countKinds, inspect, listKind, type Inspection, type Listing } from "@ksbundle/browse";
import { compareText, Memo, namespacesAgree, type Subject } from "@ksbundle/cluster";
import { fitsAll } from "../filter.ts";
import { browser } from "./browser.ts";
import { textAt } from "./files.ts";
import type { Text } from "./lines.ts";

export interface PodLog {
  container?: string;
  isPrevious: boolean;
  text: Text;
}

const listings = new Memo((kind: string): Listing => {
  const listing = listKind(browser().snapshot, kind);
  return { ...listing, rows: listing.rows.toSorted((left, right) => Number(right.isUnwell) - Number(left.isUnwell)) };
});

export function kinds(): { kind: string; count: number }[] {
  return countKinds(browser().snapshot);
}

/** The first rows that hold all the words, those that are unwell on top. */
export function list({ kind, filter, most }: { kind: string; filter: string; most: number }) {
  const listing = listings.get(kind);
  const rows = listing.rows.filter(({ cells }) => fitsAll(cells.join(" "), filter));
  return { ...listing, rows: rows.slice(0, most), count: rows.length };
}

/** A pod's logs may be there although the pod is not. */
export function object(wanted: Subject): { inspection?: Inspection; logs: PodLog[] } {
  return { inspection: inspect(browser().snapshot, wanted), logs: wanted.kind === "Pod" ? logsOf(wanted) : [] };
}

/** Those of the newest bundle first. */
function logsOf({ name, namespace }: Subject): PodLog[] {
  return [...browser().snapshot.files.values()]
    .flatMap(({ containerLogs }) => containerLogs)
    .filter((log) => log.pod === name && namespacesAgree(log.namespace, namespace) && !log.error && log.size > 0)
    .reverse()
    .map((log) => ({ container: log.container, isPrevious: log.previous === true, text: textAt(log.source, log) }))
    .sort(
      (left, right) =>
        Number(left.isPrevious) - Number(right.isPrevious) || compareText(left.container ?? "", right.container ?? ""),
    );
}
