const GAP = /( {2,})/;
// NAME  READY, and in a description: Type  Reason  Age
const HEADING = /^[A-Z][A-Za-z\d()%/_.,-]*(?: [A-Za-z()%/]+){0,2}$/;
const MOST_ROWS = 100_000;
const USUAL_GAP = 3;

interface Row {
  /** Cells and gaps by turns. */
  before: string[];
  after: string[];
}

/** Pads a table's cells anew when they change their length, since an empty cell is known only by its column. */
export class TableAligner {
  readonly #emit: (line: string) => void;
  #rows: Row[] = [];
  #columns: number[] = [];

  constructor(emit: (line: string) => void) {
    this.#emit = emit;
  }

  /** A line as it was and as it has become. Both have the same gaps. */
  line(before: string, after: string): void {
    const parts = before.trimStart().includes("  ") ? before.split(GAP) : [];
    const row = { before: parts, after: before === after ? parts : after.split(GAP) };
    const starts = startsOf(parts);
    const isHeading = () => {
      const cells = parts.map((part) => part.trim()).filter(Boolean);
      return cells.length > 1 && cells.every((cell) => HEADING.test(cell));
    };
    const isRow = starts.some((start, index) => index > 0 && this.#columns.includes(start));
    if (!isRow || this.#rows.length >= MOST_ROWS || (before === before.toUpperCase() && isHeading())) {
      this.end();
      this.#columns = isHeading() ? starts : [];
    }
    if (this.#columns.length > 0 && row.after.length === parts.length) this.#rows.push(row);
    else {
      this.end();
      this.#emit(after);
    }
  }

  end(): void {
    if (this.#rows.length === 0) return;
    const rows = this.#rows
      .splice(0)
      .map((row) => ({ ...row, starts: startsOf(row.before), text: row.after[0] ?? "", next: 1 }));
    let shift = 0;
    for (const column of [...this.#columns.splice(0), Infinity]) {
      const aligned = rows.filter((row) => {
        // What starts between two columns belongs to the cell before it.
        for (; (row.starts[row.next] ?? Infinity) < column; row.next++)
          row.text += (row.before[row.next * 2 - 1] ?? "") + (row.after[row.next * 2] ?? "");
        return row.starts[row.next] === column;
      });
      for (const { text, before, next } of aligned)
        shift = Math.max(shift, text.length + Math.min(USUAL_GAP, before[next * 2 - 1]?.length ?? 0) - column);
      for (const row of aligned) row.text = row.text.padEnd(column + shift) + (row.after[row.next++ * 2] ?? "");
    }
    for (const { text } of rows) this.#emit(text);
  }
}

function startsOf(parts: readonly string[]): number[] {
  const starts: number[] = [];
  let at = 0;
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 0) starts.push(at);
    at += part.length;
  }
  return starts;
}
