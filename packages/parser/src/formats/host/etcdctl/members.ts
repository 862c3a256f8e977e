import type { DocumentBody, Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { Span } from "../../../types/common.ts";
import type { EtcdMembersDocument } from "../../../types/etcd.ts";
import { at, listAt, readJson, stringAt, stringsAt } from "../json.ts";
import { rowFormat, toBoolean } from "../scan.ts";
import { boxedTable, type Cells, cellsOf, HEX_ID, idAt, looseCells } from "./shared.ts";

type Members = EtcdMembersDocument["members"];
type Row = Omit<Members[number], keyof Span>;

const COLUMNS = ["ID", "STATUS", "NAME", "PEER ADDRS", "CLIENT ADDRS", "IS LEARNER"];

const toBody = (members: Members): DocumentBody => ({ format: "etcdctl-members", members });

function urls(list = ""): string[] {
  return list.split(/[,\s]+/).filter(Boolean);
}

function readCells(cells: Cells): Row | undefined {
  const { ID: id = "", NAME: name } = cells;
  if (!HEX_ID.test(id)) return undefined;
  return {
    id,
    name: name === "" ? undefined : name,
    started: cells.STATUS === "started",
    peerURLs: urls(cells["PEER ADDRS"]),
    clientURLs: urls(cells["CLIENT ADDRS"]),
    isLearner: toBoolean(cells["IS LEARNER"]),
  };
}

/** Cells are parted by a comma and a space, a cell's URLs by a comma alone. With other separators, each has one URL. */
function readSimple(text: string): Row | undefined {
  if (!/^(?:\| *)?[\da-f]{1,16}[\s,，;|]{1,40}(?:un)?started[\s,，;|]/.test(text)) return undefined;
  const cells = [text.split(/,(?:\s+|$)/), looseCells(text)].find(
    ([, , name = "", peers = "", clients = "-", isLearner = ""]) =>
      !/[,/]/.test(name) && peers.includes("://") && /^$|:\/\//.test(clients) && !isLearner.includes("://"),
  );
  return cells && readCells(cellsOf(COLUMNS, cells));
}

function readV2(text: string): Row | undefined {
  const [, id, unstarted] = /^([\da-f]{1,16})(\[unstarted\])?:\s+(?:name|peerURLs)=/.exec(text) ?? [];
  if (id === undefined) return undefined;
  return {
    id,
    name: /\sname=(\S+)/.exec(text)?.[1],
    started: !unstarted,
    peerURLs: urls(/\speerURLs=(\S+)/.exec(text)?.[1]),
    clientURLs: urls(/\sclientURLs=(\S+)/.exec(text)?.[1]),
    isLeader: toBoolean(/\sisLeader=(\w+)/.exec(text)?.[1]),
  };
}

/** The members of a member list in JSON, etcdctl's or the gateway's. */
export function membersIn(answer: unknown, span: Span): Members {
  return listAt(answer, "members").flatMap((item) => {
    const id = idAt(item, "ID");
    const name = stringAt(item, "name");
    if (id === undefined) return [];
    return withoutGaps({
      ...span,
      id,
      name,
      started: name !== undefined,
      peerURLs: stringsAt(item, "peerURLs"),
      clientURLs: stringsAt(item, "clientURLs"),
      isLearner: at(item, "isLearner") === true,
    });
  });
}

const json: Format = (lines, start) => {
  const read = readJson(lines, start, /^\{"header":\{"cluster_id"/);
  if (!read) return undefined;
  const members = membersIn(read.value, read.span);
  return members.length > 0 ? { body: toBody(members), end: read.end } : undefined;
};

export const memberFormats = [
  rowFormat((text) => readSimple(text) ?? readV2(text), toBody),
  boxedTable(/^ID\|STATUS\|NAME\|PEER ADDRS/, readCells, toBody),
  json,
];
