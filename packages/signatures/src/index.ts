import { trustPatterns, type Signature } from "@ksbundle/matcher";
import { codeById, patterns, proseByFamily, rules } from "./compiled.generated.ts";
import { joinHalves, type Prose } from "./halves.ts";

trustPatterns(patterns);

/** The signatures that come with ksbundle. */
export const builtinSignatures: readonly Signature[] = rules.map((each) =>
  joinHalves({ ...each, ...codeById[each.id] }, () => proseOf(each.id)),
);

function proseOf(id: string): Prose {
  const prose = proseByFamily[id.slice(0, id.indexOf("."))]?.[id];
  if (!prose) throw new Error(`${id} was compiled without its prose`);
  return prose;
}
