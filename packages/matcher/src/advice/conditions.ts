import { compareVersions, parseVersion } from "@ksbundle/parser";
import type { Conditions, Step } from "../types/signature.ts";
import { valueOf, type Names } from "./fill.ts";

// >=1.20 <1.22
const VERSION_RANGE = /^(?=[<>])(?:>=([\d.]+))? ?(?:<([\d.]+))?$/;

export function applies({ needs = [], when = {}, unless = {}, site = {} }: Step, names: Names): boolean {
  const holds = ([name, wanted]: [string, Conditions[string]]) => isAmong(valueOf(names, name), wanted);
  return (
    needs.every((name) => valueOf(names, name) !== undefined) &&
    Object.entries(when).every(holds) &&
    !Object.entries(unless).some(holds) &&
    Object.entries(site).every((each) => holds(each) || valueOf(names, each[0]) === undefined)
  );
}

/** Case is ignored, and a `*` at either end stands for any text. `>=1.20 <1.22` is a range of versions. */
export function isAmong(value: string | undefined, wanted: Conditions[string] = []): boolean {
  const text = value?.toLowerCase();
  if (text === undefined) return false;
  return [wanted].flat().some((each) => {
    const range = rangeOf(String(each));
    if (range && parseVersion(text)) return !isBelow(text, range.from) && (!range.below || isBelow(text, range.below));
    const [, before, core = "", after] = /^(\*)?(.*?)(\*)?$/s.exec(String(each).toLowerCase()) ?? [];
    if (before) return after ? text.includes(core) : text.endsWith(core);
    return after ? text.startsWith(core) : text === core;
  });
}

export function rangeOf(text: string): { from?: string; below?: string } | undefined {
  const found = VERSION_RANGE.exec(text);
  return found ? { from: found[1], below: found[2] } : undefined;
}

function isBelow(text: string, bound = ""): boolean {
  const [version, limit] = [parseVersion(text), parseVersion(bound)];
  return version !== undefined && limit !== undefined && compareVersions({ ...version, suffix: "" }, limit) < 0;
}
