import type { DocumentBody, Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { Span } from "../../../types/common.ts";
import type { EtcdEndpointStatus } from "../../../types/etcd.ts";
import { parseQuantity } from "../../../values/quantity.ts";
import { at, listAt, numberAt, readJson, stringAt, stringsAt } from "../json.ts";
import { rowFormat, toBoolean, toNumber } from "../scan.ts";
import { boxedTable, type Cells, cellsOf, HEX_ID, idAt, looseCells } from "./shared.ts";

type Row = Omit<EtcdEndpointStatus, keyof Span>;

const START = ["ENDPOINT", "ID", "VERSION"];
const RAFT = ["IS LEADER", "IS LEARNER", "RAFT TERM", "RAFT INDEX", "RAFT APPLIED INDEX"];
const COLUMNS_3_2 = [...START, "DB SIZE", "IS LEADER", "RAFT TERM", "RAFT INDEX"];
const COLUMNS_3_4 = [...START, "DB SIZE", ...RAFT];
const COLUMNS_3_6 = [...START, "STORAGE VERSION", "DB SIZE", "IN USE", "PERCENTAGE NOT IN USE", "QUOTA", ...RAFT];

const ROW_START = /^(?:\| *)?[^\s,，;]{3,200}[\s,，;|]{1,40}[\da-f]{1,16}[\s,，;|]{1,40}\d\.\d+\.\d/;

const toBody = (endpoints: EtcdEndpointStatus[]): DocumentBody => ({ format: "etcdctl-status", endpoints });

function readCells(cells: Cells): Row | undefined {
  const { ENDPOINT: endpoint, ID: id = "" } = cells;
  if (!endpoint || !HEX_ID.test(id)) return undefined;
  const quotaBytes = parseQuantity(cells.QUOTA ?? "");
  return {
    endpoint,
    id,
    version: cells.VERSION,
    dbSizeBytes: parseQuantity(cells["DB SIZE"] ?? ""),
    dbSizeInUseBytes: parseQuantity(cells["IN USE"] ?? ""),
    quotaBytes: quotaBytes === 0 ? undefined : quotaBytes,
    isLeader: toBoolean(cells["IS LEADER"]),
    isLearner: toBoolean(cells["IS LEARNER"]),
    raftTerm: toNumber(cells["RAFT TERM"]),
    raftIndex: toNumber(cells["RAFT INDEX"]),
    errors: cells.ERRORS?.split(",")
      .map((error) => error.trim())
      .filter(Boolean),
  };
}

/** The default output has no heading, and its errors hold the separator, so the cells' types tell the layout. */
function readSimple(text: string): Row | undefined {
  if (!ROW_START.test(text)) return undefined;
  const values = looseCells(text);
  // An empty cell between two tabs leaves no trace, so the place of the rest is not known.
  if (values.length < COLUMNS_3_2.length || values[5]?.endsWith("%")) return undefined;
  if (values[6]?.endsWith("%")) {
    // Two fields about a downgrade follow the errors.
    const errors = values.slice(COLUMNS_3_6.length, toBoolean(values.at(-1)) === undefined ? undefined : -2);
    return readCells({ ...cellsOf(COLUMNS_3_6, values), ERRORS: errors.join() });
  }
  if (toBoolean(values[5]) === undefined) return readCells(cellsOf(COLUMNS_3_2, values));
  return readCells({ ...cellsOf(COLUMNS_3_4, values), ERRORS: values.slice(COLUMNS_3_4.length).join() });
}

/** A member's status in JSON. The gateway quotes its 64-bit numbers, and etcdctl does not. */
export function statusIn(status: unknown, endpoint: string | undefined, span: Span): EtcdEndpointStatus[] {
  const id = idAt(status, "header", "member_id");
  if (endpoint === undefined || id === undefined) return [];
  const count = (field: string) => numberAt(status, field) ?? toNumber(stringAt(status, field));
  const row = withoutGaps({
    ...span,
    endpoint,
    id,
    version: stringAt(status, "version"),
    dbSizeBytes: count("dbSize"),
    dbSizeInUseBytes: count("dbSizeInUse"),
    quotaBytes: count("dbSizeQuota"),
    isLeader: idAt(status, "leader") === id,
    isLearner: at(status, "isLearner") === true || undefined,
    raftTerm: count("raftTerm"),
    raftIndex: count("raftIndex"),
    errors: stringsAt(status, "errors").map((error) => error.trim()),
  });
  return [row];
}

const json: Format = (lines, start) => {
  const read = readJson(lines, start, /^\[\{"Endpoint":/);
  if (!read) return undefined;
  const endpoints = listAt(read.value).flatMap((item) =>
    statusIn(at(item, "Status"), stringAt(item, "Endpoint"), read.span),
  );
  return endpoints.length > 0 ? { body: toBody(endpoints), end: read.end } : undefined;
};

export const statusFormats = [
  rowFormat(readSimple, toBody),
  boxedTable(/^ENDPOINT\|ID\|VERSION\|/, readCells, toBody),
  json,
];
