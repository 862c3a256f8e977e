import { isAmong, type Conditions, type Step } from "@ksbundle/matcher";
import { load } from "js-yaml";
import { readdirSync, readFileSync } from "node:fs";

export type RawStep = Partial<Step> & { use?: string };
type Conditioned = Pick<Step, "site" | "when" | "unless" | "needs">;
type Variant = Conditioned & { is: string };

const FOLDER = new URL("../packages/signatures/fragments/", import.meta.url);
// {{>open-port {{port}} tcp}}
const FRAGMENT = /\{\{>([\w-]+)((?: (?:[^\s{}]|\{\{\w+\}\})+)*)\}\}/;
const RANGE = /^[<>]/;

// As one document, so that a name which two files define is an error.
const source = readdirSync(FOLDER).map((file) => readFileSync(new URL(file, FOLDER), "utf8"));
const fragments = new Map(Object.entries(load(source.join("\n")) as Record<string, Variant[]>));

/** The step once for each variant of its fragments. Variants that cannot meet on one site do not meet here. */
export function withFragments(step: RawStep): RawStep[] {
  const json = JSON.stringify(step);
  const [call, name = "", words = ""] = FRAGMENT.exec(json) ?? [];
  if (call === undefined) {
    if (json.includes("{{>")) throw new Error(`a fragment is malformed in ${json}`);
    return [step];
  }
  const variants = fragments.get(name);
  if (!variants) throw new Error(`no fragment is called ${name}`);
  const wordAt = (place: string) => {
    const word = words.split(" ")[Number(place)];
    if (word === undefined) throw new Error(`${call} lacks its argument ${place}`);
    return word;
  };
  return variants.flatMap((variant) => {
    const conditions = joinConditions(step, variant);
    const escaped = JSON.stringify(variant.is).slice(1, -1);
    const text = escaped.replace(/\{\{(\d)\}\}/g, (_, place: string) => wordAt(place));
    return conditions ? withFragments({ ...(JSON.parse(json.split(call).join(text)) as RawStep), ...conditions }) : [];
  });
}

/** The conditions under which both hold. Undefined where nothing can meet them. */
export function joinConditions(one: Conditioned, other: Conditioned): Conditioned | undefined {
  const site = merge(one.site, other.site, common);
  const when = merge(one.when, other.when, common);
  const unless = merge(one.unless, other.unless, (left, right) => [...new Set([...left, ...right])]);
  const isImpossible = Object.entries(merge(site, when, common) ?? {}).some(([name, values]) =>
    valuesOf(values).every((value) => !value.includes("*") && isAmong(value, unless?.[name])),
  );
  const needs = (one.needs ?? other.needs) && [...new Set([...(one.needs ?? []), ...(other.needs ?? [])])];
  const joined = Object.entries({ site, when, unless, needs }).filter(([, value]) => value);
  return isImpossible ? undefined : Object.fromEntries(joined);
}

function merge(
  one: Conditions | undefined,
  other: Conditions | undefined,
  combine: (left: string[], right: string[]) => string[],
): Conditions | undefined {
  if (!one || !other) return one ?? other;
  const shared = Object.entries(one).flatMap(([name, left]) => {
    const right = other[name];
    if (right === undefined) return [];
    const [first, ...rest] = combine(valuesOf(left), valuesOf(right));
    return [[name, first === undefined ? [] : rest.length > 0 ? [first, ...rest] : first] as const];
  });
  return { ...one, ...other, ...(Object.fromEntries(shared) as Conditions) };
}

function common(left: string[], right: string[]): string[] {
  const both = left.flatMap((one) =>
    right.flatMap((other) => {
      if (RANGE.test(one) && RANGE.test(other)) return overlap(one, other);
      return isAmong(one, other) ? one : isAmong(other, one) ? other : [];
    }),
  );
  return [...new Set(both)];
}

/** `>=1.20` and `<1.22` give `>=1.20 <1.22`. */
function overlap(one: string, other: string): string[] {
  const bounds = (sign: string) =>
    `${one} ${other}`
      .split(" ")
      .flatMap((bound) => (bound.startsWith(sign) ? bound.slice(sign.length) : []))
      .sort((left, right) => left.localeCompare(right, "en", { numeric: true }));
  const [from, below] = [bounds(">=").at(-1), bounds("<")[0]];
  if (from && below && !isAmong(from, `<${below}`)) return [];
  return [[from && `>=${from}`, below && `<${below}`].filter(Boolean).join(" ")];
}

function valuesOf(values: Conditions[string]): string[] {
  return [values].flat().map(String);
}
