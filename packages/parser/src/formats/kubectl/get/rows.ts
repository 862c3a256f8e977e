import { BLOCK_LINES, type Format, type Line, type Reading } from "../../../format.ts";
import { isElision, isRule, nextFilled, spanOf } from "../../../readers/lines.ts";
import { withoutPipes, type Cells, type RowReader } from "../../../readers/table.ts";
import type { Hints, Span } from "../../../types/common.ts";
import { readMessageTail } from "../event-message.ts";
import { kindOf, type Kind } from "../kinds.ts";
import { AGE } from "../values.ts";
import { mayBeHeader } from "./header.ts";
import { objectOfRow } from "./objects.ts";

/** How to read the rows of one table. */
export interface Layout {
  kind?: Kind;
  headings: string[];
  reader: RowReader;
}

export type Row = Span & { cells: Cells };

/** Leaves room for the look past the last row. */
const MAX_TABLE_LINES = BLOCK_LINES - 200;

/** The resource in a name such as `deployment.apps/web`. */
export function resourceOf({ NAME: name = "" }: Cells): string | undefined {
  return name.includes("/") ? name.slice(0, name.indexOf("/")) : undefined;
}

/** A message is any text, so only the start of another row shows where a line end was lost. */
const EVENT_START = String.raw`(?:${AGE}) +(?:Normal|Warning) +\w+ +\w+/`;
const NEXT_EVENT = new RegExp(String.raw`(?<=\S) (?=${EVENT_START})`);
const NEXT_NAMESPACED_EVENT = new RegExp(String.raw`(?<=\S) (?=[a-z\d-]{1,63} +${EVENT_START})`);

export function cellsOf({ kind, headings, reader }: Layout, text: string): Cells[] {
  if (mayBeHeader(text)) return [];
  const line = withoutPipes(text);
  const parts =
    kind === "Event" ? line.split(headings[0] === "NAMESPACE" ? NEXT_NAMESPACED_EVENT : NEXT_EVENT) : [line];
  const read = parts.map((part) => reader.read(part));
  const rows = read.some((cells) => cells.length === 0) ? [] : read.flat();
  const resource = rows[0] && resourceOf(rows[0]);
  return kind && resource && kindOf(resource) !== kind ? [] : rows;
}

/** Reads rows from `lines[start]` on, past blank lines, rules and elisions. `first` are rows from the header's line. */
export function readRows(
  layout: Layout,
  lines: readonly Line[],
  start: number,
  hints: Hints,
  first: Row[] = [],
): Reading | undefined {
  const rows = [...first];
  const isRow = (text: string): boolean => cellsOf(layout, text).length > 0;
  // Without a kind or an age to check, a line of prose with the right number of words would pass for a row.
  const blanks = layout.kind !== undefined || layout.headings.includes("AGE") ? 2 : 0;
  let end = start;
  let index = nextFilled(lines, start);
  while (index !== undefined && index < start + MAX_TABLE_LINES) {
    const text = lines[index]?.text ?? "";
    const found = cellsOf(layout, text);
    if (found.length === 0) {
      if (!isRule(text) && !isElision(text)) break;
      index = index < end + 4 ? nextFilled(lines, index + 1, blanks) : undefined;
      continue;
    }
    end = index + 1;
    const last = found.at(-1);
    if (layout.kind === "Event" && last) {
      const message = readMessageTail(lines, index, isRow);
      last.MESSAGE = (last.MESSAGE ?? "") + message.tail;
      end = message.end;
    }
    for (const cells of found) rows.push(Object.assign(spanOf(lines, index, end), { cells }));
    index = nextFilled(lines, end, blanks);
  }
  if (rows.length === 0) return undefined;

  const { kind, headings } = layout;
  const resume: Format = (more, from, laterHints) => readRows(layout, more, from, laterHints);
  const objects = kind && rows.map((row) => objectOfRow(kind, row.cells, row, hints.namespace));
  return {
    body: objects ? { format: "kubectl-get", objects } : { format: "table", columns: headings, rows },
    end,
    resume: end > start + MAX_TABLE_LINES - 100 ? resume : undefined,
  };
}
