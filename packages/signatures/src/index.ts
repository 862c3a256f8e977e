import type { Signature } from "@ksbundle/matcher";
import { compiled } from "./compiled.generated.ts";

/** The signatures that come with ksbundle. */
export const builtinSignatures: readonly Signature[] = compiled;
