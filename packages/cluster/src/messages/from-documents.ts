import {
  looseStatements,
  readInvocation,
  type Document,
  type LogLevel,
  type LogRecord,
  type LooseDocument,
  type Span,
} from "@ksbundle/parser";
import { isNetworkEndpoint } from "../hosts/etcd.ts";
import type { FileText } from "../source.ts";
import type { Log, LogOrigin } from "../time/log.ts";
import type { LogMessage, Message, Paragraph, PlacedMessage } from "./message.ts";

// A wrapped message is seldom longer, and a longer stretch would join the words of unrelated lines.
const WRAPPED_LINES = 8;

/** The journal's tag is no guide to who spoke (etcd logs as `docker` or `bash`), but the kernel's is. */
export function speakerOf({ program = "" }: LogRecord, { unit, pod, container }: LogOrigin): string | undefined {
  const names = (unit ? `${unit} ` : "") + (pod ? `${pod} ` : "") + (container ? `${container} ` : "");
  return names !== "" || program === "kernel" ? names + program : undefined;
}

export function recordMessage(record: LogRecord, origin: LogOrigin, log: Log, file: FileText): LogMessage {
  return {
    text: record.message,
    carrier: "log",
    source: file.source,
    at: { text: file, span: record },
    level: record.level,
    speaker: speakerOf(record, origin),
    program: record.program,
    container: origin.container,
    // A pod's log is fetched from anywhere, so the prompt's host is not the pod's.
    host: origin.pod ? undefined : (record.host ?? origin.host),
    time: record.time,
    log,
  };
}

export function paragraphMessages(document: LooseDocument, file: FileText): Paragraph {
  const said = document.lines.filter((line) => !line.prompt && !line.remark);
  const join = (lines: LooseDocument["lines"]): Message => ({
    text: lines.map((line) => line.text).join("\n"),
    carrier: "text",
    source: file.source,
    at: { text: file, span: { startLine: lines[0]?.line ?? 0, endLine: lines.at(-1)?.line ?? 0 } },
  });
  const stretches: Message[] = [];
  for (let start = 0; start + 1 < said.length; start += WRAPPED_LINES / 2) {
    stretches.push(join(said.slice(start, start + WRAPPED_LINES)));
    if (start + WRAPPED_LINES >= said.length) break;
  }
  return { lines: said.map((line) => join([line])), stretches };
}

/** The errors in loose text, and the lines that tell how a run ended. */
export function looseErrors(document: LooseDocument, file: FileText): PlacedMessage[] {
  const { command, host } = document;
  const program = command && readInvocation(command).program;
  return looseStatements(document).map(({ message: text, ...span }) => ({
    text,
    carrier: "text",
    source: file.source,
    at: { text: file, span },
    host,
    program,
  }));
}

/** What a command said, for every format but logs, loose text and Kubernetes objects. */
export function commandMessages(document: Document, file: FileText): PlacedMessage[] {
  if ("objects" in document) return [];
  const program = document.command && readInvocation(document.command).program;
  const isRelayed = document.format.startsWith("etcdctl-") || document.text.startsWith("Error from server");
  const say = (span: Span, text: string | undefined, level?: LogLevel, host = document.host): PlacedMessage[] =>
    text
      ? [{ text, carrier: "command", source: file.source, at: { text: file, span }, level, host, program, isRelayed }]
      : [];
  const everyLine = () =>
    document.text.split("\n").flatMap((text, index) => {
      const line = document.startLine + index;
      return say({ startLine: line, endLine: line }, text);
    });

  switch (document.format) {
    case "command-error":
      return say(document, document.message, "error");
    case "ansible":
      return document.failures.flatMap((failure) =>
        failure.ignored
          ? []
          : say(
              failure,
              `${failure.task ? `TASK [${failure.task}] ` : ""}FAILED! => ${failure.message}`,
              "error",
              document.host && taskHost(failure.host),
            ),
      );
    case "kubekey":
    case "kubeadm":
      return document.messages.flatMap((each) => say(each, each.message, each.level, each.host));
    case "etcdctl-status":
      return document.endpoints.flatMap((endpoint) => say(endpoint, endpoint.errors?.join(", "), "error"));
    case "etcdctl-health":
      return document.endpoints.flatMap((endpoint) =>
        endpoint.healthy || !isNetworkEndpoint(endpoint.endpoint)
          ? []
          : say(endpoint, `${endpoint.endpoint} is unhealthy: ${endpoint.error ?? ""}`, "error"),
      );
    case "runtime-info":
      return [
        ...(document.conditions ?? []).flatMap((condition) =>
          condition.status ? [] : say(condition, `${condition.reason ?? ""}: ${condition.message ?? ""}`, "error"),
        ),
        ...(document.warnings ?? []).flatMap((warning) => say(warning, warning.message, "warning")),
      ];
    case "api-health":
      return document.checks.flatMap((check) => (check.passed ? [] : say(check, `[-]${check.name} failed`, "error")));
    case "etcdctl-alarms":
      if (document.disarmed) return say(document, "alarm disarmed");
      // Its JSON has no such words.
      return document.alarms.flatMap((row) => say(row, `memberID:${BigInt(`0x${row.id}`)} alarm:${row.alarm}`));
    case "table":
    case "tree":
      return everyLine();
    default:
      return [];
  }
}

/** The prompt shows where Ansible was started, not where its task ran. `node2 -> node1` was delegated to node1. */
function taskHost(printed: string | undefined): string | undefined {
  const host = printed?.replace(/^.* -> |\(.*/g, "");
  return host === "localhost" ? undefined : host;
}
