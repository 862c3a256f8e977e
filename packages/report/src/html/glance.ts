import type { ClusterSummary } from "@ksbundle/matcher";
import type { Element } from "hast";
import { h } from "hastscript";
import { inertLine } from "../inert.ts";
import type { Context } from "../view/context.ts";
import type { Wording } from "../wording/en.ts";
import { badge, disclosure, table, type Piece } from "./parts.ts";

const ROWS_SHOWN = 8;

interface Row {
  state: Element;
  cells: (string | undefined)[];
  isDown: boolean;
}

/** Nodes, etcd members and counts, as far as the input shows them. */
export function glance({ report: { cluster }, words }: Context): Element | null {
  const { name, roles, version, address } = words.glance;
  const counts = Object.entries(cluster.counts)
    .sort(([, left], [, right]) => right - left)
    .map(([kind, count]) => h("li", [h("strong", words.number(count)), ` ${inertLine(kind)}`]));
  const panels = [
    panel(words.glance.nodes, [name, roles, version, address], nodeRows(cluster, words), words),
    panel(words.glance.etcd, [name, "ID", version, address], memberRows(cluster, words), words),
    counts.length > 0 ? h("div.counts", [h("h3", words.glance.objects), h("ul", counts)]) : null,
  ].filter((panel) => panel !== null);
  return panels.length > 0 ? h("section.glance", [h("h2", words.glance.title), h("div.panels", panels)]) : null;
}

function nodeRows({ nodes }: ClusterSummary, words: Wording): Row[] {
  return nodes.map(({ name, ready, roles, version, address }) => ({
    state: stateBadge(ready, "Ready", "NotReady", words),
    cells: [name, roles?.join(", "), version, address],
    isDown: ready === false,
  }));
}

function memberRows({ etcdMembers }: ClusterSummary, words: Wording): Row[] {
  const { leader, answers, silent } = words.glance;
  return etcdMembers.map((member) => ({
    state: stateBadge(member.answers, member.leader ? leader : answers, silent, words),
    cells: [member.name, member.id, member.version, member.endpoint],
    isDown: member.answers === false,
  }));
}

function stateBadge(isUp: boolean | undefined, up: string, down: string, words: Wording): Element {
  if (isUp === undefined) return badge("other", words.glance.unknown);
  return isUp ? badge("resolved", up) : badge("critical", down);
}

/** What is down comes first, and a column that the input does not fill is left out. */
function panel(title: string, headings: readonly string[], rows: readonly Row[], words: Wording): Element | null {
  if (rows.length === 0) return null;
  const isFilled = headings.map((_, column) => rows.some(({ cells }) => cells[column]));
  const filled = <Cell>(cells: readonly Cell[]) => cells.filter((_, column) => isFilled[column]);
  const nameOf = ({ cells: [name = ""] }: Row) => name;
  const body = rows
    .toSorted(
      (left, right) =>
        Number(right.isDown) - Number(left.isDown) ||
        nameOf(left).localeCompare(nameOf(right), "en", { numeric: true }),
    )
    .map(({ state, cells }): Piece[] => [state, ...filled(cells).map((cell) => inertLine(cell ?? ""))]);
  const tableOf = (rows: Piece[][]) => h("div.scroll", table([words.glance.state, ...filled(headings)], rows));
  const rest = body.slice(ROWS_SHOWN);
  return h("div", [
    h("h3", words.aside(title, words.number(rows.length))),
    tableOf(body.slice(0, ROWS_SHOWN)),
    rest.length > 0 ? disclosure(words.more(rest.length), [tableOf(rest)]) : null,
  ]);
}
