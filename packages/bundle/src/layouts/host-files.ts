import { applyRules, hintsFromNames, type Placement, type Rule } from "./layout.ts";

const RULES: Rule[] = [
  [/\/(?<namespace>[a-z\d-]+)_(?<pod>[a-z\d.-]+)_[\da-f-]{32,36}\/(?<container>[^/]+)\/\d+\.log[^/]*$/, hintsFromNames],
  [/\/(?<pod>[a-z\d.-]+)_(?<namespace>[a-z\d-]+)_(?<container>[a-z\d-]+)-[\da-f]{64}\.log$/, hintsFromNames],
  [/\/(dmesg|kern\.log)([.-][^/]*)?$/, { hints: { unit: "kernel" } }],
];

/** Logs that keep the names they had under /var/log, in a bundle of any layout or of none. */
export function placeHostFile(path: string): Placement | undefined {
  return applyRules(RULES, path);
}
