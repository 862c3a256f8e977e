import type { DocumentBody, Format } from "../../../format.ts";
import { collapseSpaces, isRule } from "../../../readers/lines.ts";
import { withoutGaps } from "../../../records.ts";
import type { Span } from "../../../types/common.ts";
import { at } from "../json.ts";
import { scan, lineSpan, textAt } from "../scan.ts";

/** A row's cells by their column's heading. */
export type Cells = Partial<Record<string, string>>;

const BORDER = /^\+[-+]+$/;

export function cellsOf(headings: readonly string[], values: readonly string[]): Cells {
  return Object.fromEntries(headings.map((heading, index) => [heading, values[index]]));
}

/** An id from JSON, where it is decimal unless `--hex` was given, in hexadecimal. */
export function idAt(value: unknown, ...path: string[]): string | undefined {
  const id = at(value, ...path);
  if (typeof id === "number") return id.toString(16);
  if (typeof id !== "string" || !/^[\da-f]{1,20}$/.test(id)) return undefined;
  return /^\d+$/.test(id) ? BigInt(id).toString(16) : id;
}

/** The cells of a row without its heading: as printed, cut out of a table, or saved again by a spreadsheet. */
export function looseCells(text: string): string[] {
  if (text.startsWith("|")) return splitRow(text);
  const separator = /^[^\s,，;]*(?:[,，]|;| {2})/.exec(text)?.[0].at(-1);
  return text.split(separator === ";" ? ";" : separator === " " ? / {2,}/ : /[,，]/).map((cell) => cell.trim());
}

function splitRow(text: string): string[] {
  return text
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => collapseSpaces(cell));
}

/** `-w table`, known by the headings that it starts with. A long cell wraps onto rows whose first cell is empty. */
export function boxedTable<Row extends object>(
  heading: RegExp,
  readRow: (cells: Cells) => Row | undefined,
  toBody: (rows: (Span & Row)[]) => DocumentBody,
): Format {
  return (lines, start) => {
    if (!/^[+|]/.test(textAt(lines, start))) return undefined;
    let headings: string[] | undefined;
    const found: { span: Span; values: string[] }[] = [];
    let isClosed = false;
    const end = scan(lines, start, (text, line, index) => {
      if (isClosed) return false;
      if (BORDER.test(text)) {
        isClosed = found.length > 0;
        return headings !== undefined || index === start;
      }
      if (!text.startsWith("|")) return false;
      if (isRule(text)) return headings !== undefined;
      const values = splitRow(text);
      if (!headings) {
        if (heading.test(values.join("|"))) headings = values;
        return headings !== undefined;
      }
      const above = found.at(-1);
      if (above && values[0] === "") {
        above.values = above.values.map((value, column) => `${value} ${values[column] ?? ""}`.trim());
        above.span.endLine = line.number;
        return true;
      }
      if (!readRow(cellsOf(headings, values))) return false;
      found.push({ span: lineSpan(line), values });
      return true;
    });
    if (!headings) return undefined;
    const rows = found.flatMap(({ span, values }) => {
      const row = readRow(cellsOf(headings ?? [], values));
      return row ? [{ ...span, ...withoutGaps(row) }] : [];
    });
    return { body: toBody(rows), end };
  };
}

export const HEX_ID = /^[\da-f]{1,16}$/;
