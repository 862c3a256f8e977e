import { DERIVED_FACTS, HOST_FACTS, nearMiss } from "@ksbundle/cluster";
import { kindOf, outlineOf, TYPED_KINDS, type Outline } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";
import { namesIn } from "../advice/fill.ts";
import { DERIVED_NAMES } from "../advice/names.ts";
import { captureNames } from "../rules/patterns.ts";
import type { ObjectClause, Signature, Wording } from "../types/signature.ts";

/** Something that the schema allows, and that cannot be what its writer meant. */
export interface Slip {
  path: PropertyKey[];
  message: Localized;
}

const hostFactsOf = (kind: string): readonly string[] | undefined =>
  Object.entries(HOST_FACTS).find(([name]) => name === kind)?.[1];

export function slipsIn(signature: Signature): Slip[] {
  const ofClauses = (signature.match ?? []).flatMap((clause, index) =>
    ("fields" in clause ? clauseSlips(clause) : []).map((slip) => ({ ...slip, path: ["match", index, ...slip.path] })),
  );
  return [...ofClauses, ...nameSlips(signature)];
}

function clauseSlips({ kind, fields }: ObjectClause): Slip[] {
  const kinds = [...TYPED_KINDS, ...Object.keys(HOST_FACTS)];
  const spelt = kinds.includes(kind) ? kind : (kindOf(kind) ?? nearMiss(kind, kinds) ?? kind);
  const ofPaths = Object.keys(fields).flatMap((path) => {
    const message = pathSlip(spelt, path.split("."));
    return message ? { path: ["fields", path], message } : [];
  });
  return spelt === kind
    ? ofPaths
    : [
        {
          path: ["kind"],
          message: {
            en: `no kind is called ${kind}; is it ${spelt}?`,
            zh: `没有名为 ${kind} 的类型；是否是 ${spelt}？`,
          },
        },
        ...ofPaths,
      ];
}

/** A field that has no type here may well exist, so only a near miss of one that has counts. */
function pathSlip(kind: string, steps: readonly string[]): Localized | undefined {
  const [first = "", second = ""] = steps;
  const [fact, facts] = first === "derived" ? [second, DERIVED_FACTS] : [first, hostFactsOf(kind)];
  if (facts)
    return facts.includes(fact)
      ? undefined
      : { en: `${fact} is none of ${facts.join(", ")}`, zh: `${fact} 不是以下之一：${facts.join("、")}` };
  let outline: Outline | undefined = outlineOf(kind);
  for (const [index, step] of steps.entries()) {
    if (outline?.item) {
      if (!/^(?:\*|\d+)$/.test(step))
        return {
          en: `${steps.slice(0, index).join(".")} is a list, so * must follow it`,
          zh: `${steps.slice(0, index).join(".")} 是列表，后面必须跟 *`,
        };
      outline = outline.item;
      continue;
    }
    const names = Object.keys(outline?.fields ?? {});
    // podIPs and podCIDRs are the API's own.
    const meant = names.includes(step) || /[A-Z]s$/.test(step) ? undefined : nearMiss(step, names);
    if (meant)
      return {
        en: `${kind} has no field ${step} there; is it ${meant}?`,
        zh: `${kind} 在此处没有字段 ${step}；是否是 ${meant}？`,
      };
    outline = outline?.fields?.[step];
  }
  return undefined;
}

function nameSlips({ match = [], captures = [], title, cause, checks = [], fixes = [] }: Signature): Slip[] {
  const known = [
    ...DERIVED_NAMES,
    ...captures.flatMap(captureNames),
    ...match.flatMap(
      (clause) => ("fields" in clause ? hostFactsOf(clause.kind) : captureNames(clause.pattern ?? "")) ?? [],
    ),
  ];
  const inText = (text: Wording | undefined) =>
    namesIn(typeof text === "object" ? Object.values(text).join() : (text ?? ""));
  const ofSteps = Object.entries({ checks, fixes }).flatMap(([list, steps]) =>
    steps.map(({ text, command, host, needs = [], site, when, unless }, index) => ({
      path: [list, index],
      // Any other name in a command is a blank for the reader.
      blanks: inText(command),
      names: [...[text, host].flatMap(inText), ...needs, ...Object.keys({ ...site, ...when, ...unless })],
    })),
  );
  const ofTexts = Object.entries({ title, cause }).map(([key, text]) => ({
    path: [key],
    blanks: [],
    names: inText(text),
  }));
  return [...ofTexts, ...ofSteps].flatMap(({ path, names, blanks }) =>
    [...new Set([...names, ...blanks])].flatMap((name) => {
      const meant = nearMiss(name, known);
      if (known.includes(name) || (!meant && !names.includes(name))) return [];
      return {
        path,
        message: {
          en: `nothing gives {{${name}}} a value${meant ? `; is it {{${meant}}}?` : ""}`,
          zh: `{{${name}}} 没有取值来源${meant ? `；是否是 {{${meant}}}？` : ""}`,
        },
      };
    }),
  );
}
