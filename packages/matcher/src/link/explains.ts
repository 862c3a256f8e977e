import type { Signature } from "../types/signature.ts";

/** Whether an id, or a `family.*`, names the signature. */
export function names(pattern: string, id: string): boolean {
  return pattern.endsWith(".*") ? id.startsWith(pattern.slice(0, -1)) : pattern === id;
}

export function explains(cause: Signature, effect: Signature): boolean {
  return cause.id !== effect.id && (cause.explains ?? []).some((pattern) => names(pattern, effect.id));
}
