import { tryJson } from "../../records.ts";

/** A JSON value at the start of a view. It is `undefined` if the text up to `length` was not JSON. */
export interface Scanned {
  value: unknown;
  length: number;
}

/** What JSON has between its strings and brackets. */
const PLAIN = /[\s\d,:.+\-Eaeflnrstu]*/y;
const SCALAR = /^[\w.+-]{1,100}/;

/**
 * Reads the value that a view begins with. Gives `undefined` if the view ends too early and is not the last.
 * In indented JSON, `closer` is the text that should end the value; trying it first saves looking at each character.
 */
export function scanValue(view: string, isLast: boolean, closer?: string): Scanned | undefined {
  const guess = closer === undefined ? -1 : findCloser(view, closer);
  if (closer !== undefined && guess >= 0) {
    const value = tryJson(view.slice(0, guess + closer.length));
    if (value !== undefined) return { value, length: guess + closer.length };
  }
  const length = /^[[{"]/.test(view) ? measure(view) : (SCALAR.exec(view)?.[0].length ?? 0);
  if (length >= view.length && !isLast) return undefined;
  return { value: tryJson(view.slice(0, length)), length };
}

/** As `indexOf`, which would stop at every line: there are far fewer braces. */
function findCloser(view: string, closer: string): number {
  const lead = closer.length - 1;
  for (let at = view.indexOf("}", lead); at >= 0; at = view.indexOf("}", at + 1)) {
    if (view.charCodeAt(at - lead) === 0x0a && view.startsWith(closer, at - lead)) return at - lead;
  }
  return -1;
}

/** The length of the string or bracketed value, or of the text before the first character that JSON cannot have. */
function measure(view: string): number {
  let depth = 0;
  let at = 0;
  do {
    const character = view[at];
    if (character === '"') at = endOfStringOnLine(view, at);
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    else return at;
    if (view[at] === "\n") return at;
    at++;
    if (depth === 0) break;
    PLAIN.lastIndex = at;
    if (PLAIN.test(view)) at = PLAIN.lastIndex;
  } while (at < view.length);
  return Math.min(at, view.length);
}

/** The index of the closing quote, or of the line's end if there is none. */
function endOfStringOnLine(view: string, start: number): number {
  for (let at = start + 1; at < view.length; at++) {
    const code = view.charCodeAt(at);
    if (code === 0x22 || code === 0x0a) return at;
    if (code === 0x5c) at++;
  }
  return view.length;
}
