import type { Line } from "../format.ts";
import type { Span } from "../types/common.ts";

export function collapseSpaces(text: string): string {
  return text.trim().replace(/\s{2,}|\t/g, " ");
}

/**
 * The index of the first line with text at or after `from`, past at most `blanks` blank lines. A prompt ends the
 * search, unless `isOutput` knows that the line only looks like a command.
 */
export function nextFilled(
  lines: readonly Line[],
  from: number,
  blanks = 2,
  isOutput?: (text: string) => boolean,
): number | undefined {
  for (let index = from; index <= from + blanks; index++) {
    const line = lines[index];
    if (!line || (line.prompt && !isOutput?.(line.text.trim()))) return undefined;
    if (line.text !== "") return index;
  }
  return undefined;
}

/** The trimmed text of the line that `nextFilled` finds, or an empty string. */
export function nextText(lines: readonly Line[], from: number): string {
  return lines[nextFilled(lines, from) ?? lines.length]?.text.trim() ?? "";
}

/** The span of the lines from index `start` up to, but without, `end`. */
export function spanOf(lines: readonly Line[], start: number, end: number): Span {
  const last = lines[end - 1];
  return { startLine: lines[start]?.number ?? 0, endLine: last?.lastNumber ?? last?.number ?? 0 };
}

/** Dots that somebody left in place of lines. */
export function isElision(text: string): boolean {
  return /^\s*[[(<]?(?:[.…。·]{2}[.…。· ]*|…|snip(?:ped)?|省略)[\])>]?\s*$/.test(text.slice(0, 200));
}

/** The dashes under a table's headings, plain or Markdown's. */
export function isRule(text: string): boolean {
  return /^[\s|:+]*[-–—][-–—\s|:+]*$/.test(text);
}
