/**
 * Turns CRLF and CRCRLF into LF, and drops a byte order mark. A lone CR ends a line only until the first LF: after
 * that it is a progress bar redrawing itself, which `less` and `grep -n` do not count.
 */
export class LineEnds {
  #started = false;
  #seenLineFeed = false;
  #held = "";

  write(chunk: string): string {
    if (chunk === "") return "";
    let text = this.#held + (this.#started ? chunk : chunk.replace(/^\uFEFF/, ""));
    this.#started = true;
    this.#held = text.endsWith("\r\r") ? "\r\r" : text.endsWith("\r") ? "\r" : "";
    text = text.slice(0, text.length - this.#held.length);
    if (text.includes("\r")) text = text.replace(/\r\r?\n/g, "\n");
    if (this.#seenLineFeed) return text;
    const lineFeed = text.indexOf("\n");
    this.#seenLineFeed = lineFeed >= 0;
    const end = lineFeed >= 0 ? lineFeed : text.length;
    return text.slice(0, end).replaceAll("\r", "\n") + text.slice(end);
  }
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
