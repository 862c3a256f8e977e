import { collapseSpaces } from "./lines.ts";

export type Cells = Record<string, string>;

export interface Column {
  heading: string;
  /** Where the heading starts in its line. */
  offset?: number;
  /** What a cell looks like with single spaces, as a pattern without capturing groups. */
  shape: string;
  mayBeEmpty?: boolean;
  /** The row may end before this column, as in a wide table that was cut off. */
  mayBeCut?: boolean;
  /** The cell is any text, so a line holds no more than one row. */
  isText?: boolean;
  /** In a row that lines up, the cell may be empty or of any shape. */
  isFreeWhenAligned?: boolean;
}

/** Turns a Markdown table's row into one whose cells are two spaces apart. */
export function withoutPipes(text: string): string {
  const trimmed = text.trim();
  if (!trimmed.includes("|")) return text;
  const framed = trimmed.startsWith("|") || /^[^\s|]+ *\| *[^\s|]+ *\|/.test(trimmed);
  return framed
    ? trimmed
        .split("|")
        .map((cell) => cell.trim())
        .join("  ")
        .trim()
    : text;
}

/** Cuts rows into cells: by the headings' offsets where a row lines up, else by wide gaps, else by the cells' shapes. */
export class RowReader {
  readonly #columns: readonly Column[];
  readonly #shapes: RegExp[];
  readonly #row: RegExp;
  readonly #allowsRemark: boolean;

  /** `allowsRemark` is for rows so distinctive that a person's note after one does no harm. */
  constructor(columns: readonly Column[], allowsRemark = false) {
    this.#columns = columns;
    this.#allowsRemark = allowsRemark;
    this.#shapes = columns.map(({ shape, isText, isFreeWhenAligned }) =>
      isText || isFreeWhenAligned ? /^/ : new RegExp(`^(?:${shape})$`),
    );
    const cells = columns.reduceRight((rest, { shape, mayBeEmpty, mayBeCut }) => {
      const pattern = `(?:(${shape}) )${mayBeEmpty ? "?" : ""}${rest}`;
      return mayBeCut ? `(?:${pattern})?` : pattern;
    }, "");
    this.#row = new RegExp(cells + (columns.some(({ isText }) => isText) ? "$" : ""), "y");
  }

  /** The rows of a line: none if it does not fit, several if a table lost its line ends. */
  read(text: string): Cells[] {
    const aligned = this.#byOffsets(text) ?? this.#byGaps(text);
    return aligned ? [aligned] : this.#byShapes(`${collapseSpaces(text)} `);
  }

  #byOffsets(text: string): Cells | undefined {
    const cells: Cells = {};
    for (const [index, { heading, offset, mayBeEmpty, isFreeWhenAligned }] of this.#columns.entries()) {
      if (offset === undefined) return undefined;
      const padded = text.slice(index === 0 ? 0 : offset, this.#columns[index + 1]?.offset);
      const cell = padded.trim();
      if (cell === "" ? !mayBeEmpty && !isFreeWhenAligned : !this.#shapes[index]?.test(cell)) return undefined;
      if (cell !== "" && index > 0 && (padded.startsWith(" ") || !text.startsWith("  ", offset - 2))) return undefined;
      cells[heading] = cell;
    }
    return cells;
  }

  #byGaps(text: string): Cells | undefined {
    const parts = text.trim().split(/ {2,}/, this.#columns.length + 1);
    if (parts.length !== this.#columns.length || !parts.every((part, index) => this.#shapes[index]?.test(part)))
      return undefined;
    return Object.fromEntries(this.#columns.map(({ heading }, index) => [heading, parts[index] ?? ""]));
  }

  #byShapes(text: string): Cells[] {
    const rows: Cells[] = [];
    for (let position = 0; position < text.length; position = this.#row.lastIndex) {
      this.#row.lastIndex = position;
      const match = this.#row.exec(text);
      if (!match?.[0]) return this.#allowsRemark ? rows : [];
      const cells: Cells = {};
      for (const [index, { heading, mayBeEmpty, mayBeCut }] of this.#columns.entries()) {
        const cell = match[index + 1] ?? (mayBeEmpty && !mayBeCut ? "" : undefined);
        if (cell !== undefined) cells[heading] = cell;
      }
      rows.push(cells);
    }
    return rows;
  }
}
