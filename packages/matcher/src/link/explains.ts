import { Memo } from "@ksbundle/cluster";
import { isAmong } from "../advice/conditions.ts";
import type { Match } from "../matches/match.ts";
import type { Signature } from "../types/signature.ts";

const ties = new WeakMap<Signature, Memo<Signature, "named" | "needed" | undefined>>();

/** Whether an id, or a `family.*`, names the signature. */
export function names(pattern: string, id: string): boolean {
  return pattern.endsWith(".*") ? id.startsWith(pattern.slice(0, -1)) : pattern === id;
}

/** Whether the one can follow from the other at all: it is named there, or needs what that breaks. */
export function explains(cause: Signature, effect: Signature): boolean {
  return tieOf(cause, effect) !== undefined;
}

/** The same for a match, whose object may lie outside of what the effect needs. */
export function explainsMatch({ signature, about }: Match, { signature: effect }: Match): boolean {
  const tie = tieOf(signature, effect);
  const isElsewhere = effect.needsIn && about?.namespace !== undefined && !isAmong(about.namespace, effect.needsIn);
  return tie === "named" || (tie === "needed" && !isElsewhere);
}

function tieOf(cause: Signature, effect: Signature): "named" | "needed" | undefined {
  let known = ties.get(cause);
  if (!known) {
    known = new Memo(({ id, needs = [] }) => {
      if (cause.id === id) return undefined;
      if (cause.explains?.some((pattern) => names(pattern, id))) return "named";
      return cause.breaks?.some((part) => needs.includes(part)) ? "needed" : undefined;
    });
    ties.set(cause, known);
  }
  return known.get(effect);
}
