import { Memo } from "../collections.ts";
import type { Signature } from "../types/signature.ts";

const answers = new WeakMap<Signature, Memo<string, boolean>>();

/** Whether an id, or a `family.*`, names the signature. */
export function names(pattern: string, id: string): boolean {
  return pattern.endsWith(".*") ? id.startsWith(pattern.slice(0, -1)) : pattern === id;
}

export function explains(cause: Signature, effect: Signature): boolean {
  let known = answers.get(cause);
  if (!known) {
    known = new Memo((id) => cause.id !== id && (cause.explains ?? []).some((pattern) => names(pattern, id)));
    answers.set(cause, known);
  }
  return known.get(effect.id);
}
