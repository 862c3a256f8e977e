import { parseAge } from "@ksbundle/parser";
import type { Signature } from "../types/signature.ts";

const DEFAULT_WINDOW_SECONDS = 600;

/** How many seconds of silence end a match. */
export function windowOf({ window }: Signature): number {
  if (window === "never") return Infinity;
  return (window === undefined ? undefined : parseAge(window)) ?? DEFAULT_WINDOW_SECONDS;
}
