import type { Line } from "../../format.ts";
import { isRecord, tryJson } from "../../records.ts";
import type { Span } from "../../types/common.ts";
import { scan, lineSpan } from "./scan.ts";

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/g;
const STRING_OR_LONG_INTEGER = new RegExp(String.raw`${STRING.source}|(?<![\d.])\d{16,}(?![\d.])`, "g");
const LONGEST_LINE = 1_000_000;

/** How many more brackets the line opens than it closes, outside its strings. */
export function depthChange(text: string): number {
  let depth = 0;
  for (const character of text.slice(0, LONGEST_LINE).replace(STRING, "")) {
    if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
  }
  return depth;
}

/** Reads the JSON at `start` if its first characters, without blanks, match `opening`. Long integers become strings. */
export function readJson(
  lines: readonly Line[],
  start: number,
  opening: RegExp,
): { value: unknown; span: Span; end: number } | undefined {
  const first = lines[start];
  if (!first || !/^\s*[[{]/.test(first.text)) return undefined;
  const head = lines.slice(start, start + 6).map((line) => line.text.trimStart().slice(0, 60));
  if (!opening.test(head.join("").replace(/\s/g, ""))) return undefined;

  let json = "";
  let depth = 0;
  const end = scan(lines, start, (text) => {
    if (json !== "" && depth <= 0) return false;
    json += text;
    depth += depthChange(text);
    return true;
  });
  const exact = json.replace(STRING_OR_LONG_INTEGER, (token) => (token.startsWith('"') ? token : `"${token}"`));
  const value = tryJson(exact);
  return value === undefined ? undefined : { value, span: lineSpan(first, lines[end - 1]), end };
}

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);
}

export function stringAt(value: unknown, ...path: string[]): string | undefined {
  const found = at(value, ...path);
  return typeof found === "string" && found !== "" ? found : undefined;
}

export function numberAt(value: unknown, ...path: string[]): number | undefined {
  const found = at(value, ...path);
  return typeof found === "number" ? found : undefined;
}

export function listAt(value: unknown, ...path: string[]): unknown[] {
  const found = at(value, ...path);
  return Array.isArray(found) ? found : [];
}

export function stringsAt(value: unknown, ...path: string[]): string[] {
  return listAt(value, ...path).filter((item) => typeof item === "string");
}
