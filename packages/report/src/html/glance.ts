import type { Element } from "hast";
import { h } from "hastscript";
import { inertLine } from "../inert.ts";
import type { Context } from "../view/context.ts";
import { viewTables, type Row, type Table } from "../view/tables.ts";
import type { Wording } from "../wording/en.ts";
import { badge, disclosure, mentions, table, type Piece } from "./parts.ts";

const ROWS_SHOWN = 8;

/** Nodes, etcd members and counts, as far as the input shows them. */
export function glance(context: Context): Element | null {
  const { report, words } = context;
  const counts = Object.entries(report.cluster.counts)
    .sort(([, left], [, right]) => right - left)
    .map(([kind, count]) => h("li", [h("strong", words.number(count)), ` ${inertLine(kind)}`]));
  const panels = [
    ...viewTables(context).map((each) => panel(each, words)),
    ...(counts.length > 0 ? [h("div.counts", [h("h3", words.glance.objects), h("ul", counts)])] : []),
  ];
  return panels.length > 0 ? h("section.glance", [h("h2", words.glance.title), h("div.panels", panels)]) : null;
}

function panel({ kind, title, headings, rows }: Table, words: Wording): Element {
  const cellsOf = ({ state, isUp, cells: [name = "", ...rest] }: Row): Piece[] => [
    badge(isUp === undefined ? "other" : isUp ? "resolved" : "critical", state),
    ...mentions([kind === "Node" ? { text: name, subject: { kind, name } } : name]),
    ...rest,
  ];
  const tableOf = (some: Row[]) => h("div.scroll", table(headings, some.map(cellsOf)));
  const rest = rows.slice(ROWS_SHOWN);
  return h("div", [
    h("h3", title),
    tableOf(rows.slice(0, ROWS_SHOWN)),
    rest.length > 0 ? disclosure(words.more(rest.length), [tableOf(rest)]) : null,
  ]);
}
