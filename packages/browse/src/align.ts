import { pad, widthOf } from "@ksbundle/report";
import { safeCell } from "./masking.ts";

/** Lines whose cells stand in columns. */
export function align(rows: readonly (readonly string[])[], gap = 3): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.slice(0, -1).entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
  }
  return rows.map((row) =>
    row
      .map((cell, index) => (index < row.length - 1 ? pad(cell, (widths[index] ?? 0) + gap) : cell))
      .join("")
      .trimEnd(),
  );
}

/** A table as kubectl would print it, masked and inert. A column that is empty throughout is left out. */
export function table<Row>(
  rows: readonly Row[],
  cells: Record<string, (row: Row) => string | number | undefined>,
): string {
  const columns = Object.entries(cells).filter(([, cell]) => rows.some((row) => cell(row) !== undefined));
  const body = rows.map((row) => columns.map(([, cell]) => safeCell(String(cell(row) ?? "-"))));
  return rows.length > 0 ? `${align([columns.map(([heading]) => heading), ...body]).join("\n")}\n` : "";
}
