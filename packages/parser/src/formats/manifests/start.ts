import type { Line } from "../../format.ts";

const JSON_OPENING = /^ *(?:\[ *)?(?:\{ *(?:$|"\w+" *:)|(?<=\[)$)/;
/** kubectl sorts keys, so these are the ones that an object of a built-in kind can begin with. */
const YAML_OPENING =
  /^ *(?:- +)?(?:apiVersion|kind|items|metadata|action|addressType|aggregationRule|allowVolumeExpansion|allowedTopologies):(?: |$)/;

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
