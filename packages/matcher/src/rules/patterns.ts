import { RE2JS } from "re2js";
import { ensure } from "../collections.ts";

export type Values = Record<string, string>;

const compiled = new Map<string, RE2JS>();

/** Throws if the pattern is not valid RE2. */
export function compilePattern(pattern: string): RE2JS {
  return ensure(compiled, pattern, () => RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE));
}

export function captureNames(pattern: string): string[] {
  return [...pattern.matchAll(/\(\?P?<(\w+)>/g)].map((group) => group[1] ?? "");
}

/** The named captures, or undefined if the pattern does not match. */
export function capture(pattern: string, text: string): Values | undefined {
  const matcher = compilePattern(pattern).matcher(text);
  if (!matcher.find()) return undefined;
  const values: Values = {};
  for (const name of captureNames(pattern)) {
    const value = matcher.group(name);
    if (value) values[name] = value;
  }
  return values;
}
