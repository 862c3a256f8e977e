import { parse } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";
import { match } from "./matcher.ts";
import type { Signature } from "./types/signature.ts";

/** Runs a signature's examples among `all` signatures, and says what is wrong with each that fails. */
export function failingExamples(signature: Signature, all: readonly Signature[]): Localized[] {
  const rootsOf = (text: string) => {
    const { findings, notes } = match(parse(text).documents, all);
    return [...findings, ...notes].map((each) => each.signature).concat(findings.flatMap((each) => each.notes ?? []));
  };
  const { fires = [], quiet = [] } = signature.examples ?? {};
  return [
    ...fires.flatMap((text, index) => {
      const roots = rootsOf(text);
      return roots.includes(signature.id)
        ? []
        : {
            en: `fires[${index}] does not fire; it gives ${roots.join(", ") || "no finding"}`,
            zh: `fires[${index}] 没有命中；得到的是：${roots.join("、") || "未发现故障"}`,
          };
    }),
    ...quiet.flatMap((text, index) =>
      rootsOf(text).includes(signature.id)
        ? { en: `quiet[${index}] fires`, zh: `quiet[${index}] 不应命中，却命中了` }
        : [],
    ),
  ];
}
