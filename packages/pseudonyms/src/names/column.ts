const HEADING = /(?<=^ *| {2}|\t)(?:NAMESPACE|Namespace)(?= {2}| *\t| *\r?$)/;
const CELL = /(?<=^|\s)[a-z\d][a-z\d-]*(?=\s|$)/y;

/** Follows a file's lines, and finds the cell under a heading `NAMESPACE`, in any program's table. */
export class NamespaceColumn {
  #start: number | undefined;

  cellOf(line: string): { name: string; start: number } | undefined {
    const start = this.#start;
    if (start === undefined && !/N(?:AMESPACE|amespace)/.test(line)) return undefined;
    const hasGaps = /\S(?: {2}| *\t)\s*\S/.test(line);
    // A row has gaps, and no `Key:` as the next line of a description has.
    if (!hasGaps || /^\s*[A-Z][\w -]*:\s/.test(line)) this.#start = undefined;
    else this.#start = HEADING.exec(line)?.index ?? start;
    if (start === undefined || start !== this.#start) return undefined;
    CELL.lastIndex = start;
    const name = CELL.exec(line)?.[0];
    return name ? { name, start } : undefined;
  }
}
