import type { ClusterSummary } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Wording } from "../wording/en.ts";
import type { Context } from "./context.ts";

export interface Row {
  state: string;
  isUp: boolean | undefined;
  /** The name comes first. */
  cells: string[];
}

export interface Table {
  kind: "Node" | "EtcdMember";
  title: string;
  /** The state's, and then the cells'. */
  headings: string[];
  rows: Row[];
}

/** Nodes and etcd members, as far as the input shows them. */
export function viewTables({ report: { cluster }, words }: Context): Table[] {
  const { nodes, etcd, name, roles, version, address } = words.glance;
  return [
    tableOf("Node", nodes, [name, roles, version, address], nodeRows(cluster, words), words),
    tableOf("EtcdMember", etcd, [name, "ID", version, address], memberRows(cluster, words), words),
  ].filter(({ rows }) => rows.length > 0);
}

function nodeRows({ nodes }: ClusterSummary, words: Wording): Row[] {
  return nodes.map(({ name, ready, roles = [], version = "", address = "" }) => ({
    state: ready === undefined ? words.glance.unknown : ready ? "Ready" : "NotReady",
    isUp: ready,
    cells: [name, roles.join(","), version, address],
  }));
}

function memberRows({ etcdMembers }: ClusterSummary, { glance }: Wording): Row[] {
  return etcdMembers.map(({ name = "", id, version = "", endpoint = "", answers, healthy, leader }) => {
    const answer = healthy === false ? glance.unhealthy : leader ? glance.leader : glance.answers;
    return {
      state: answers === undefined ? glance.unknown : answers ? answer : glance.silent,
      isUp: answers && healthy !== false,
      cells: [name, id, version, endpoint],
    };
  });
}

/** What is down comes first, and a column that the input does not fill is left out. */
function tableOf(kind: Table["kind"], title: string, headings: string[], rows: Row[], words: Wording): Table {
  const isFilled = headings.map((_, column) => rows.some(({ cells }) => cells[column]));
  const filled = (cells: string[]) => cells.filter((_, column) => isFilled[column]).map(inertLine);
  const nameOf = ({ cells: [name = ""] }: Row) => name;
  const sorted = rows.toSorted(
    (left, right) =>
      Number(right.isUp === false) - Number(left.isUp === false) ||
      nameOf(left).localeCompare(nameOf(right), "en", { numeric: true }),
  );
  return {
    kind,
    title: words.aside(title, words.number(rows.length)),
    headings: [words.glance.state, ...filled(headings)],
    rows: sorted.map((row) => ({ ...row, cells: filled(row.cells) })),
  };
}
