import { groupBy, Memo, type Snapshot } from "@ksbundle/cluster";
import type { Document, TypedObject } from "@ksbundle/parser";
import { redact } from "@ksbundle/redact";
import { names } from "../link/explains.ts";
import { fitsVersions } from "../matches/clauses.ts";
import type { Match } from "../matches/match.ts";
import { place } from "../matches/place.ts";
import type { Signature } from "../types/signature.ts";
import type { BuiltinSignature, CheckContext, Each, Fault, Findings, StateCheck } from "./define.ts";
import type { UnmetNeeds } from "./needs.ts";

export interface Settled {
  active: Match[];
  over: Match[];
}

/**
 * Adds what the signatures' checks find, and drops what they dismiss. Checks of matches run first, so the others see what is left.
 * With `findings`, only the checks of those run; without, all others.
 */
export function runChecks(
  signatures: readonly BuiltinSignature[],
  { active, over }: Settled,
  cluster: Snapshot,
  unmet: UnmetNeeds,
  findings?: Findings,
): Settled {
  const found: Match[] = [];
  const dismissed = new Set<Match>();
  const mask = new Memo(redact);
  const confined = new Memo((signature: Signature): Signature => ({ ...signature, scope: "object", breaks: [] }));
  const activeOf = groupBy(active, ({ signature }) => signature);
  const overOf = groupBy(over, ({ signature }) => signature);
  const named = new Memo((id: string) =>
    active.filter((match) => names(id, match.signature.id) && !match.isInApplication && !dismissed.has(match)),
  );
  const contextFor = (signature: Signature): CheckContext => ({
    cluster,
    has: (...needs) => unmet.areMet(needs, signature),
    matches: (id) => named.get(id),
    report: (fault) => found.push(toMatch(fault, signature, cluster, mask)),
    refine(match, { values, cite = [], isConfined, ...rest }) {
      const known = Object.entries<unknown>(rest).filter(([, value]) => value !== undefined);
      Object.assign(match, Object.fromEntries(known), {
        values: { ...match.values, ...masked(values, mask) },
        alsoCite: [...(match.alsoCite ?? []), ...cite],
      });
      if (rest.subject === null) match.subject = undefined;
      if (isConfined) match.signature = confined.get(signature);
    },
    dismiss: (match) => dismissed.add(match),
  });
  const checks = signatures
    .filter((signature) => fitsVersions(signature, cluster))
    .flatMap((signature) => (signature.stateChecks ?? []).map((check) => ({ signature, check })))
    .filter(({ check }) => (check.each === "findings") === (findings !== undefined));

  for (const { signature, check } of checks.filter(({ check }) => check.each === "match")) {
    const context = contextFor(signature);
    for (const match of activeOf.get(signature) ?? []) check.check(Object.assign(match, { isOver: false }), context);
    const onlyToDismiss = { ...context, report: () => undefined };
    for (const match of overOf.get(signature) ?? []) check.check(Object.assign(match, { isOver: true }), onlyToDismiss);
  }
  for (const { signature, check } of checks.filter(({ check }) => check.each !== "match")) {
    const context = contextFor(signature);
    for (const each of [check.each].flat())
      for (const item of findings ? [findings] : itemsOf(each, cluster)) check.check(item, context);
  }
  const isKept = (match: Match) => !dismissed.has(match);
  return {
    active: [...active.filter(isKept), ...found.filter(({ cite }) => cite.length > 0)],
    over: over.filter(isKept),
  };
}

function itemsOf(each: Each, cluster: Snapshot): readonly Parameters<StateCheck["check"]>[0][] {
  if (each === "cluster") return [cluster];
  return /^[A-Z]/.test(each)
    ? cluster.objects(each as TypedObject["kind"])
    : cluster.documents(each as Document["format"]);
}

function toMatch(fault: Fault, signature: Signature, cluster: Snapshot, mask: Memo<string, string>): Match {
  const { cite = [], restsOn = [], values, ...rest } = fault;
  const [first] = cite;
  const match: Match = {
    signature,
    ...rest,
    carrier: "state",
    source: first ? ("of" in first ? cluster.sourceOf(first.of) : first.text.source) : restsOn[0]?.source,
    values: masked(values, mask),
    count: 0,
    cite: [...cite, ...restsOn.flatMap((each) => each.cite.slice(-1))],
  };
  return place(match, cluster);
}

function masked(values: Fault["values"] = {}, mask: Memo<string, string>): Match["values"] {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, mask.get(value)]] : [])),
  );
}
