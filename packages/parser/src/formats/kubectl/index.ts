import type { Format } from "../../format.ts";

export const kubectlFormats: readonly Format[] = [];
