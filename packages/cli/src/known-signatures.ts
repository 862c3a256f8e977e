import { names, withReplacements, type Signature } from "@ksbundle/matcher";
import { builtinSignatures } from "@ksbundle/signatures";
import { UsageError } from "./exit-codes.ts";
import { say } from "./language.ts";

/** The built-in signatures with those of the packs, which replace any of the same id. */
export function withBuiltins(packs: readonly Signature[]): Signature[] {
  return withReplacements([...builtinSignatures, ...packs]);
}

/** The signatures that an id or `family.*` names. A name of none is an error, with the nearest id. */
export function requireSignatures(id: string, signatures: readonly Signature[]): Signature[] {
  const named = signatures.filter((signature) => names(id, signature.id));
  if (named.length > 0) return named;
  const [nearest] = signatures
    .map((each) => ({ id: each.id, score: likeness(id, each.id) }))
    .sort((left, right) => right.score - left.score);
  const hint =
    nearest && nearest.score > 0.5
      ? say(`did you mean ${nearest.id}?`, `是否是 ${nearest.id}？`)
      : say('see "ksbundle signatures list"', "请查看“ksbundle signatures list”");
  throw new UsageError(say(`no signature is called "${id}"; ${hint}`, `没有名为“${id}”的故障特征；${hint}`));
}

/** The share of letter pairs that two words have in common. */
function likeness(left: string, right: string): number {
  const pairsOf = (word: string) => new Set(Array.from({ length: word.length - 1 }, (_, at) => word.slice(at, at + 2)));
  const [leftPairs, rightPairs] = [pairsOf(left.toLowerCase()), pairsOf(right)];
  return (2 * [...leftPairs].filter((pair) => rightPairs.has(pair)).length) / (leftPairs.size + rightPairs.size);
}

export function severityOf({ severity }: Pick<Signature, "severity">): string {
  return say(severity, { critical: "严重", warning: "警告", note: "提示" }[severity]);
}
