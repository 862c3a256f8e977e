import type { DocumentBody, Format } from "../../../format.ts";
import { tryJson } from "../../../records.ts";
import type { Span } from "../../../types/common.ts";
import type { EtcdHealthDocument } from "../../../types/etcd.ts";
import { at, stringAt } from "../json.ts";
import { lineSpan, scan } from "../scan.ts";
import { alarmsIn } from "./alarms.ts";
import { membersIn } from "./members.ts";
import { statusIn } from "./status.ts";

// etcd https://10.0.0.11:2379/v3/maintenance/status: {"header":{"cluster_id":"9416751253931587579",…
const CALL =
  /^etcd (https?:\/\/[^\s/]+)\/(?:v3\w*\/(?:cluster\/member|maintenance|kv)\/)?(list|status|alarm|range|health):\s*(.*)/;

/** curl could not connect, or was not answered in time. Its other errors, as with a key that it cannot load, are its own. */
const SILENCE = /^failed: curl: \((?:7|28)\) (.*)/;

interface Call {
  span: Span;
  endpoint: string;
  question: string;
  text: string;
  answer: unknown;
}

/** What the collector asks with curl where a host has no etcdctl. It gives the documents that etcdctl's answers give. */
export const etcdGateway: Format = (lines, start) => {
  const calls: Call[] = [];
  const end = scan(lines, start, (line, whole) => {
    const [, endpoint, asked, text = ""] = CALL.exec(line) ?? [];
    const question = asked === "range" ? "health" : asked;
    if (!endpoint || !question || question !== (calls[0]?.question ?? question)) return false;
    return calls.push({ span: lineSpan(whole), endpoint, question, text, answer: tryJson(text) }) > 0;
  });
  return calls.length > 0 ? { body: bodyOf(calls), end } : undefined;
};

function bodyOf(calls: Call[]): DocumentBody {
  const answered = calls.filter(({ answer }) => answer !== undefined && at(answer, "code") === undefined);
  const [first] = answered;
  switch (first?.question) {
    case "list":
      return { format: "etcdctl-members", members: membersIn(first.answer, first.span) };
    case "alarm":
      return { format: "etcdctl-alarms", alarms: alarmsIn(first.answer, first.span) };
    case "status":
      return {
        format: "etcdctl-status",
        endpoints: answered.flatMap(({ answer, endpoint, span }) => statusIn(answer, endpoint, span)),
      };
    default: {
      // A member's read follows its /health, and says more. A question that failed is no list of members or alarms.
      const rows = calls.filter(({ question }) => question === "health").flatMap(healthOf);
      return { format: "etcdctl-health", endpoints: [...new Map(rows.map((row) => [row.endpoint, row])).values()] };
    }
  }
}

function healthOf({ span, endpoint, text, answer }: Call): EtcdHealthDocument["endpoints"] {
  const health = at(answer, "health");
  if (health === "true" || at(answer, "header") !== undefined) return [{ ...span, endpoint, healthy: true }];
  const error =
    health === "false"
      ? (stringAt(answer, "reason") ?? "its health check fails")
      : (SILENCE.exec(text)?.[1] ?? stringAt(answer, "message")?.match(/^(?:etcdserver: |context deadline).*/)?.[0]);
  return error === undefined
    ? []
    : [{ ...span, endpoint, healthy: false, error: `failed to commit proposal: ${error}` }];
}
