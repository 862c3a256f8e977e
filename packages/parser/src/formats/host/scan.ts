import { BLOCK_LINES, type DocumentBody, type Format, type Line } from "../../format.ts";
import { withoutGaps } from "../../records.ts";
import type { Span } from "../../types/common.ts";

/** A line's text without blanks at its ends; empty past the end of the input. */
export function textAt(lines: readonly Line[], index: number): string {
  return lines[index]?.text.trim() ?? "";
}

export function lineSpan(first: Line, last = first): Span {
  return { startLine: first.number, endLine: last.lastNumber ?? last.number };
}

/**
 * Offers each line that is not blank to `take`, trimmed, until it declines or a prompt comes.
 * Returns the index after the last line taken.
 */
export function scan(
  lines: readonly Line[],
  start: number,
  take: (text: string, line: Line, index: number) => boolean,
  limit = BLOCK_LINES,
): number {
  let end = start;
  for (let index = start; index < start + limit; index++) {
    const line = lines[index];
    if (!line || line.prompt) break;
    const text = line.text.trim();
    if (text === "") continue;
    if (!take(text, line, index)) break;
    end = index + 1;
  }
  return end;
}

/** A format in which every line is one row, known by its look alone. */
export function rowFormat<Row extends object>(
  readRow: (text: string) => Row | undefined,
  toBody: (rows: (Span & Row)[]) => DocumentBody,
): Format {
  return (lines, start) => {
    const rows: (Span & Row)[] = [];
    const end = scan(lines, start, (text, line) => {
      const row = readRow(text);
      if (row) rows.push({ ...lineSpan(line), ...withoutGaps(row) });
      return row !== undefined;
    });
    return rows.length > 0 ? { body: toBody(rows), end } : undefined;
  };
}

export function toNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\d+$/.test(text) ? Number(text) : undefined;
}

export function toBoolean(text: string | undefined): boolean | undefined {
  return text === "true" || text === "false" ? text === "true" : undefined;
}

/** Splits `Key: value`, where the key is a few plain words. */
export function keyAndValue(text: string): [key: string, value: string] | undefined {
  const match = /^([A-Za-z][\w /.()-]{0,40}?) ?:(?:\s+|$)/.exec(text);
  return match ? [match[1] ?? "", text.slice(match[0].length)] : undefined;
}
