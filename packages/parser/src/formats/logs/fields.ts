import { tryJson } from "../../records.ts";
import type { PartialTime } from "../../types/common.ts";
import { toPartialTime } from "../../values/partial-time.ts";
import { type Layer, levelOf } from "./layer.ts";

export type Field = [key: string, value: string];
type EndOfBare = (text: string, start: number) => number;

const KEY = / *([\w.@/-]{1,80})=/y;
/** Further fields stay in the message only. */
const MOST_FIELDS = 200;

/** The index after the quote that closes the string opened at `start`, or -1. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - 1 - backslashes) === 0x5c) backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return -1;
}

/** Reads `key=value` pairs for as long as there are any. */
export function readPairs(text: string, start: number): { fields: Field[]; end: number } {
  return readFields(text, start, KEY, (_text, from) => text.indexOf(" ", from));
}

/** Reads fields for as long as the sticky `keyPattern` captures a key. */
export function readFields(
  text: string,
  start: number,
  keyPattern: RegExp,
  endOfBare: EndOfBare,
): { fields: Field[]; end: number } {
  const fields: Field[] = [];
  let end = start;
  while (fields.length < MOST_FIELDS) {
    keyPattern.lastIndex = end;
    const key = keyPattern.exec(text)?.[1];
    if (key === undefined) break;
    const read = readValue(text, keyPattern.lastIndex, endOfBare);
    fields.push([key, read.value]);
    end = read.end;
  }
  return { fields, end };
}

/** Reads a quoted string, or else a bare value up to `endOfBare`. A value that is cut off runs to the end. */
function readValue(text: string, start: number, endOfBare: EndOfBare): { value: string; end: number } {
  const isQuoted = text[start] === '"';
  const found = isQuoted ? endOfString(text, start) : endOfBare(text, start);
  const end = found < 0 ? text.length : found;
  if (!isQuoted) return { value: text.slice(start, end), end };
  return { value: unescapeString(text.slice(start + 1, found < 0 ? end : end - 1)), end };
}

function unescapeString(escaped: string): string {
  if (!escaped.includes("\\")) return escaped;
  const value = tryJson(`"${escaped}"`);
  if (typeof value === "string") return value;
  return escaped.replace(/\\(["\\nt])/g, (_escape, mark: string) => ({ n: "\n", t: "\t" })[mark] ?? mark);
}

const MESSAGE_KEYS = new Set(["msg", "message"]);
const LEVEL_KEYS = new Set(["level", "lvl", "severity"]);
const TIME_KEYS = new Set(["ts", "time", "t", "timestamp", "@timestamp"]);

/** Spells logfmt and JSON records alike: the message, then the other fields as `key=value`. */
export function toStructuredLayer(fields: Field[], trailer = ""): Layer | undefined {
  const find = (keys: Set<string>) => fields.find(([key]) => keys.has(key));
  const [message, level, time] = [find(MESSAGE_KEYS), find(LEVEL_KEYS), find(TIME_KEYS)];
  if ([message, level, time].filter(Boolean).length < 2) return undefined;
  let rest = message?.[1] ?? "";
  const named: Record<string, string> = {};
  for (const field of fields) {
    const [key, value] = field;
    named[key] = value;
    if (field === message || field === level || field === time) continue;
    rest += value === "" || value.includes(" ") ? ` ${key}="${value}"` : ` ${key}=${value}`;
  }
  return {
    rest: `${rest} ${trailer}`.trim(),
    time: time && timeOfField(time[1]),
    level: levelOf(level?.[1]),
    fields: named,
    innermost: true,
  };
}

function timeOfField(value: string): PartialTime | undefined {
  if (/^1\d{9}(?:\.\d+)?$/.test(value)) return new Date(Number(value) * 1000).toISOString();
  if (/^1\d{12}(?:\.\d+)?$/.test(value)) return new Date(Number(value)).toISOString();
  return toPartialTime(value);
}
