import type { DocumentBody, Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { Span } from "../../../types/common.ts";
import type { EtcdHealthDocument } from "../../../types/etcd.ts";
import { at, listAt, readJson, stringAt } from "../json.ts";
import { rowFormat, scan, lineSpan, toBoolean } from "../scan.ts";
import { boxedTable, type Cells } from "./shared.ts";

type Endpoints = EtcdHealthDocument["endpoints"];
type Row = Omit<Endpoints[number], keyof Span>;

const toBody = (endpoints: Endpoints): DocumentBody => ({ format: "etcdctl-health", endpoints });

function readSimple(text: string): Row | undefined {
  const match = /^(\S{1,200}:\d{1,5})\s+is (un)?healthy:\s+(.*)/.exec(text);
  if (!match) return undefined;
  const [, endpoint = "", unhealthy, detail] = match;
  return { endpoint, healthy: !unhealthy, error: unhealthy && detail };
}

function readCells({ ENDPOINT: endpoint, HEALTH: health, ERROR: error }: Cells): Row | undefined {
  const healthy = toBoolean(health);
  return endpoint && healthy !== undefined ? { endpoint, healthy, error: error === "" ? undefined : error } : undefined;
}

const json: Format = (lines, start) => {
  const read = readJson(lines, start, /^\[\{"endpoint":/);
  if (!read) return undefined;
  const endpoints = listAt(read.value).flatMap((item) => {
    const endpoint = stringAt(item, "endpoint");
    const healthy = at(item, "health");
    if (endpoint === undefined || typeof healthy !== "boolean") return [];
    return withoutGaps({ ...read.span, endpoint, healthy, error: stringAt(item, "error") });
  });
  return endpoints.length > 0 ? { body: toBody(endpoints), end: read.end } : undefined;
};

const V2_FAILED_CHECK = /^failed to check the health of member ([\da-f]{1,16}) on (\S+): (.*)/;
const V2_VERDICT = /^member ([\da-f]{1,16}) is (healthy|unhealthy|unreachable): (.*)/;
const V2_SUMMARY = /^cluster is (healthy|unhealthy|degraded|unavailable)$/;

/** The v2 `cluster-health`: a member's failed checks come first, then its verdict. They make one row. */
const clusterHealth: Format = (lines, start) => {
  const endpoints: Endpoints = [];
  let cluster: string | undefined;
  const end = scan(lines, start, (text, line) => {
    if (cluster !== undefined) return false;
    const [, checkedId, url = "", error] = V2_FAILED_CHECK.exec(text) ?? [];
    if (checkedId)
      return endpoints.push({ ...lineSpan(line), endpoint: url, id: checkedId, healthy: false, error }) > 0;

    const [, id, verdict, detail = ""] = V2_VERDICT.exec(text) ?? [];
    if (id === undefined) {
      if (endpoints.length > 0) cluster = V2_SUMMARY.exec(text)?.[1];
      return cluster !== undefined;
    }
    const above = endpoints.at(-1);
    if (verdict === "unreachable" && above?.id === id) {
      above.endLine = line.number;
      return true;
    }
    const healthy = verdict === "healthy";
    const endpoint = /https?:\/\/[^\s,]*[^\s,\]]/.exec(detail)?.[0] ?? "";
    endpoints.push({ ...lineSpan(line), endpoint, id, healthy, ...(!healthy && { error: text }) });
    return true;
  });
  return endpoints.length > 0
    ? { body: withoutGaps({ format: "etcdctl-health", endpoints, cluster }), end }
    : undefined;
};

export const healthFormats = [
  rowFormat(readSimple, toBody),
  boxedTable(/^ENDPOINT\|HEALTH\|/, readCells, toBody),
  json,
  clusterHealth,
];
