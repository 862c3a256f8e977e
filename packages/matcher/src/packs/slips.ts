import { DERIVED_FACTS, HOST_FACTS, nearMiss } from "@ksbundle/cluster";
import { kindOf, outlineOf, TYPED_KINDS, type Outline } from "@ksbundle/parser";
import { namesIn } from "../advice/fill.ts";
import { DERIVED_NAMES } from "../advice/names.ts";
import { captureNames } from "../rules/patterns.ts";
import type { ObjectClause, Signature, Wording } from "../types/signature.ts";

/** Something that the schema allows, and that cannot be what its writer meant. */
export interface Slip {
  path: PropertyKey[];
  message: string;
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
    : [{ path: ["kind"], message: `no kind is called ${kind}; is it ${spelt}?` }, ...ofPaths];
}

/** A field that has no type here may well exist, so only a near miss of one that has counts. */
function pathSlip(kind: string, steps: readonly string[]): string | undefined {
  const [first = "", second = ""] = steps;
  const [fact, facts] = first === "derived" ? [second, DERIVED_FACTS] : [first, hostFactsOf(kind)];
  if (facts) return facts.includes(fact) ? undefined : `${fact} is none of ${facts.join(", ")}`;
  let outline: Outline | undefined = outlineOf(kind);
  for (const [index, step] of steps.entries()) {
    if (outline?.item) {
      if (!/^(?:\*|\d+)$/.test(step)) return `${steps.slice(0, index).join(".")} is a list, so * must follow it`;
      outline = outline.item;
      continue;
    }
    const names = Object.keys(outline?.fields ?? {});
    // podIPs and podCIDRs are the API's own.
    const meant = names.includes(step) || /[A-Z]s$/.test(step) ? undefined : nearMiss(step, names);
    if (meant) return `${kind} has no field ${step} there; is it ${meant}?`;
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
      return { path, message: `nothing gives {{${name}}} a value${meant ? `; is it {{${meant}}}?` : ""}` };
    }),
  );
}
