import type { Line } from "../../format.ts";

/** kubectl sorts keys and the API puts `kind` first, so an object of a built-in kind begins with one of these. */
const OPENING_KEYS =
  "apiVersion|kind|items|metadata|action|addressType|aggregationRule|allowVolumeExpansion|allowedTopologies";
const OPENING_KEY = new RegExp(`^(?:${OPENING_KEYS})$`);
const JSON_OPENING = new RegExp(String.raw`^ *(?:\[\]?$|(?:\[ ?)?\{(?:$| *"(?:${OPENING_KEYS})"))`);
const YAML_OPENING = new RegExp(String.raw`^ *(?:- +)?(?:${OPENING_KEYS}):(?: |$)`);

/** Whether a Kubernetes object or list can begin with this key. */
export function isOpeningKey(key: string): boolean {
  return OPENING_KEY.test(key);
}

/** The syntax in which this line could begin Kubernetes objects. */
export function syntaxAt(text: string): "json" | "yaml" | undefined {
  if (JSON_OPENING.test(text)) return "json";
  return YAML_OPENING.test(text) ? "yaml" : undefined;
}

/** Whether this line is very likely the first of some objects in JSON or YAML. */
export function startsManifest(lines: readonly Line[], index: number): boolean {
  const text = lines[index]?.text ?? "";
  const opening = `${text.slice(0, 100)}${lines[index + 1]?.text.slice(0, 100) ?? ""}`;
  return syntaxAt(text) !== undefined && /^[\s[{"-]*(?:apiVersion|kind)"?:/.test(opening);
}
