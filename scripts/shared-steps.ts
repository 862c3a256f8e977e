import { isRecord } from "@ksbundle/parser";
import { load } from "js-yaml";
import { readFileSync } from "node:fs";
import { joinConditions, withFragments, type RawStep } from "./fragments.ts";

const FOLDER = new URL("../packages/signatures/steps/", import.meta.url);

/** Writes out each `use: NAME` and each fragment, and marks the steps that have a risk as destructive. */
export function withSharedSteps(signature: unknown): unknown {
  if (!isRecord(signature)) return signature;
  const parts = ["checks", "fixes"].flatMap((part) => {
    const steps = signature[part];
    return Array.isArray(steps) ? [[part, (steps as RawStep[]).flatMap(expand)] as const] : [];
  });
  return { ...signature, ...Object.fromEntries(parts) };
}

/** Fields beside `use` go to each of the steps in `steps/NAME.yaml`, and conditions join theirs. */
function expand({ use, ...own }: RawStep): RawStep[] {
  if (use === undefined) return withFragments(own.risk ? { ...own, destructive: true } : own);
  const shared = load(readFileSync(new URL(`${use}.yaml`, FOLDER), "utf8")) as RawStep[];
  return shared.flatMap((each) => {
    const conditions = joinConditions(each, own);
    return conditions ? expand({ ...each, ...own, ...conditions }) : [];
  });
}
