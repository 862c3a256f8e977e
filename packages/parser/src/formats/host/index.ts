import type { Format } from "../../format.ts";

export const hostFormats: readonly Format[] = [];
