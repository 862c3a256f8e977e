import { BLOCK_LINES, type Line } from "../../../format.ts";
import { collapseSpaces, isElision, isRule, nextFilled, spanOf } from "../../../readers/lines.ts";
import { withoutPipes, type Cells } from "../../../readers/table.ts";
import type { Event } from "../../../types/objects.ts";
import { EVENT_AGE, eventOf } from "../event-cells.ts";
import { readMessageTail } from "../event-message.ts";
import { AGE } from "../values.ts";

const TITLE = /^\s*Events:(?:\s|$)/;
const HEADER = /^Type Reason Age From Message|^FirstSeen LastSeen Count From Sub[oO]bjectPath Type Reason Message/;
const MAY_BE_HEADER = /^[\s|]*(?:Type[\s|]+Reason|FirstSeen)\s/;
const MAY_BE_ROW = /^[\s|*]*(?:Normal|Warning|Error|\d+[smhd]\w*\s+\d+[smhd]\w*)\s/;
const ROW_START = String.raw`(Normal|Warning|Error) +(\S+(?: [a-zA-Z]+){0,3}?) +(${EVENT_AGE.replaceAll(" ", " +")})`;
const ROW = new RegExp(String.raw`^${ROW_START}(?:( +)(.*))?$`, "s");
const NEXT_ROW = new RegExp(String.raw` (?=(?:Normal|Warning) +\w+ +(?:${AGE}) )`);
/** The layout up to Kubernetes 1.7, which old answers still quote. */
const OLD_ROW = new RegExp(
  String.raw`^(${AGE}) (${AGE}) (\d+) (\{[^}]*\}|[^\s,]+(?:, \S+)?) (?:(spec\.\S+) )?(Normal|Warning) (\S+) ?(.*)$`,
);
const SOURCE = /^([a-z][\w./:-]*(?:, (?![A-Z][a-z]+[A-Z]\w*\.[A-Z])[\w.*<>-]+|,)?|, [\w.-]+)(?: +|$)/;
/** A wider gap after the age than its column can explain means that the source is empty. */
const WIDEST_AGE_GAP = 28;

function cellsOfOldRow(text: string): Cells | undefined {
  const match = OLD_ROW.exec(collapseSpaces(text));
  if (!match) return undefined;
  const [, first = "", last = "", COUNT = "", from = "", , TYPE = "", REASON = "", MESSAGE = ""] = match;
  const SOURCE = from.startsWith("{") ? from.slice(1, -1).trim().replace(" ", ", ") : from;
  return { "FIRST SEEN": first, "LAST SEEN": last, COUNT, SOURCE, TYPE, REASON, MESSAGE };
}

function cellsOfRow(text: string): Cells | undefined {
  const match = ROW.exec(text);
  if (!match) return cellsOfOldRow(text);
  const [, TYPE = "", REASON = "", age = "", gap = "", rest = ""] = match;
  const source = SOURCE.exec(rest);
  const isSource = source && (gap.length < WIDEST_AGE_GAP || /(?:^|\s\s)$/.test(source[0]));
  const MESSAGE = isSource ? rest.slice(source[0].length) : rest;
  return { TYPE, REASON, "LAST SEEN": collapseSpaces(age), SOURCE: isSource ? (source[1] ?? "") : "", MESSAGE };
}

/** A line holds several rows where a paste lost its line ends. */
function rowsOf(line: string): Cells[] {
  if (!MAY_BE_ROW.test(line)) return [];
  const rows = withoutPipes(line)
    .trim()
    .replace(/^\*\*/, "")
    .split(NEXT_ROW)
    .map((text) => cellsOfRow(text.trim()));
  return rows.every((row) => row !== undefined) ? rows : [];
}

export const isEventRow = (line: string): boolean => rowsOf(line).length > 0;

/** What is left of a line without the section's title, header and rule; `undefined` if it has none of them. */
function afterHeadings(line: string): string | undefined {
  const title = TITLE.exec(line)?.[0] ?? "";
  const rest = line.slice(title.length);
  const text = MAY_BE_HEADER.test(rest) ? collapseSpaces(withoutPipes(rest)) : "";
  const header = HEADER.exec(text)?.[0];
  if (header) return text.slice(header.length).replace(/^[\s–—-]+/, "");
  return title ? rest.trim().replace(/^<none>$/, "") : undefined;
}

export function mayStartEvents(line: string): boolean {
  return MAY_BE_ROW.test(line) || TITLE.test(line) || MAY_BE_HEADER.test(line);
}

/** Reads a description's `Events:` section, or what a paste kept of it, from `lines[start]` on. */
export function readEvents(lines: readonly Line[], start: number): { events: Event[]; end: number } {
  const events: Event[] = [];
  let end = start;
  let index = nextFilled(lines, start);
  while (index !== undefined && index < start + BLOCK_LINES / 2 - 100) {
    const line = lines[index]?.text ?? "";
    const rest = events.length === 0 && index < start + 6 ? afterHeadings(line) : undefined;
    const rows = rowsOf(rest ?? line);
    const last = rows.at(-1);
    if (last) {
      const message = readMessageTail(lines, index, isEventRow);
      last.MESSAGE = (last.MESSAGE ?? "") + message.tail;
      end = message.end;
      for (const cells of rows) events.push(eventOf(cells, spanOf(lines, index, cells === last ? end : index + 1)));
    } else if (rest === "" || (events.length === 0 && end > start && index < start + 8 && isRule(line))) {
      end = index + 1;
      if (line.includes("<none>")) break;
    } else if (!isElision(line) || index > end + 2) {
      break;
    }
    index = nextFilled(lines, Math.max(end, index + 1));
  }
  return { events, end };
}
