import type { Format, Line } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { InstallerDocument } from "../../../types/installers.ts";
import { scan, lineSpan, textAt } from "../scan.ts";
import { readKubeadmLine, type Said } from "./kubeadm.ts";

/** KubeKey's clock has a zone and no date, which sets it apart from other programs that use logrus. */
const CLOCK = String.raw`\d\d:\d\d:\d\d (?:[A-Z]{3,5}|[+-]\d{2,4})`;
const V1_TERMINAL = new RegExp(String.raw`^(INFO|WARN|ERRO|FATA|DEBU)\[${CLOCK}\]\s*(.*)`);
const V1_PIPED = new RegExp(String.raw`^time="${CLOCK}"\s+level=(\w+)\s+msg=(.*)`);
const V1_HOST = /^\[(\S+) \d{1,3}(?:\.\d{1,3}){3}\] MSG:$/;
const V2_HOST = new RegExp(
  String.raw`^${CLOCK}\s+(success|skipped|failed|retry|message|stdout|stderr|command):\s+\[([^\]]+)\]`,
);
const V2_STEP = new RegExp(String.raw`^${CLOCK}\s+((?:\[(\w+)\]|Pipeline\[).*)`);
const V2_FAILURE =
  /^(?:error: Pipeline\[\w+\] execute failed(?:: Module\[(\w+)\])?|failed: \[([^\]]+)\] (?:\[(\w+)\] |[a-z]))/;

/** A line of KubeKey's own. `quotes` is the level of the command output that may follow it. */
type Entry = Said & { quotes?: Said["level"] };

function readV1(text: string): Entry | undefined {
  const terminal = V1_TERMINAL.exec(text);
  const [, word, rest = ""] = terminal ?? V1_PIPED.exec(text) ?? [];
  if (word === undefined) {
    const host = V1_HOST.exec(text)?.[1];
    return host === undefined ? undefined : { level: "info", message: text, host, quotes: "info" };
  }
  const message = terminal
    ? rest
    : rest.replace(/\\(.)|"/g, (_all, escaped = "") => (escaped === "n" ? "\n" : String(escaped)));
  const host = /\snode=(\S+)$/.exec(rest)?.[1];
  if (/^(?:info|debu)/i.test(word)) return { level: "info", message, host };
  // The error that ends a run is logged as a warning.
  const level = /^warn/i.test(word) && !message.startsWith("error:") ? "warning" : "error";
  return { level, message, host, quotes: level };
}

function readV2(text: string): Entry | undefined {
  const [, outcome, host] = V2_HOST.exec(text) ?? [];
  if (outcome !== undefined) {
    const message = text.slice(text.indexOf(outcome));
    if (outcome === "failed" || outcome === "retry")
      return { level: outcome === "failed" ? "error" : "warning", message, host };
    return {
      level: "info",
      message,
      host,
      quotes: outcome === "success" || outcome === "skipped" ? undefined : "info",
    };
  }
  const [, message, module] = V2_STEP.exec(text) ?? [];
  if (module === "WARN" || module === "ERRO" || module === "FATA") {
    return { level: module === "WARN" ? "warning" : "error", message: message ?? "" };
  }
  if (message !== undefined) return { level: "info", message, phase: module };
  const failure = V2_FAILURE.exec(text);
  return failure
    ? { level: "error", message: text, phase: failure[1] ?? failure[3], host: failure[2], quotes: "error" }
    : undefined;
}

function readEntry(text: string): Entry | undefined {
  return readV2(text) ?? readV1(text);
}

const LONGEST_QUOTE = 80;
const QUOTE_END = /Process exited with status \d+/;
/** A fence, prose or a table: what follows is better read on its own. */
const OTHER_TEXT = /^(?:```|[\u4e00-\u9fff]|NAME(?:SPACE)?\s)/;
const TROUBLE = /\b(?:fail(?:ed|ure)?|error|fatal|cannot|unable|denied|refused|not found|timed out)\b/i;

/** Where the output that is quoted from `start` ends. With no end in sight, only `certain` lines are its own. */
function endOfQuote(lines: readonly Line[], start: number, certain: number): number {
  let end: number | undefined;
  const take = (text: string, _line: Line, index: number) => {
    if (readEntry(text)) end = index;
    else if (QUOTE_END.test(text)) end = index + 1;
    return end === undefined && !OTHER_TEXT.test(text);
  };
  scan(lines, start, take, LONGEST_QUOTE);
  let remaining = certain;
  return end ?? scan(lines, start, (text) => remaining-- > 0 && !OTHER_TEXT.test(text), LONGEST_QUOTE);
}

function levelOfQuoted(text: string, level: Said["level"]): Said["level"] {
  if (/^[IW]\d{4} \d\d:/.test(text)) return text.startsWith("I") ? "info" : "warning";
  return TROUBLE.test(text) ? "error" : level;
}

/** KubeKey 1.x (logrus) and 2.x to 3.x, with the output of the commands that it ran. */
export const kubekey: Format = (lines, start) => {
  if (!readEntry(textAt(lines, start))) return undefined;
  const messages: InstallerDocument["messages"] = [];
  let phase: string | undefined;
  let quote: { end: number; level: Said["level"]; host?: string } = { end: start, level: "info" };

  const end = scan(lines, start, (text, line, index) => {
    const entry = readEntry(text);
    let said: Said | undefined;
    if (entry) {
      const { quotes, ...own } = entry;
      const quoteEnd = quotes ? endOfQuote(lines, index + 1, quotes === "info" ? 1 : 0) : index;
      quote = { end: quoteEnd, level: quotes ?? "info", host: own.host };
      phase = own.phase ?? phase;
      said = own;
    } else {
      said = readKubeadmLine(text);
      if (index < quote.end) said ??= { level: levelOfQuoted(text, quote.level), message: text };
    }
    if (said) messages.push(withoutGaps({ ...lineSpan(line), ...said, phase: said.phase ?? phase, host: quote.host }));
    return said !== undefined;
  });
  return { body: { format: "kubekey", messages }, end };
};
