import { BrowseError } from "./answer.ts";

type Labels = Readonly<Record<string, string>>;

const REQUIREMENT = /^(?:(!?) *([\w./-]+)|([\w./-]+) *(?:(==?|!=) *([\w.-]*)|\s(in|notin) *\(([\w., -]*)\)))$/;

/** kubectl's label selector: `app=web,tier!=cache,zone in (a,b),!canary`. */
export function parseSelector(selector: string): (labels: Labels) => boolean {
  const tests = selector.split(/,(?![^(]*\))/).map((requirement) => {
    const match = REQUIREMENT.exec(requirement.trim());
    if (!match)
      throw new BrowseError({
        en: `--selector takes labels such as app=web or "zone in (a,b)", not "${selector}"`,
        zh: `--selector 应为 app=web 或“zone in (a,b)”这样的标签，而不是“${selector}”`,
      });
    const [, not, bareKey, key = "", operator, value, setOperator, values] = match;
    if (bareKey) return (labels: Labels) => Object.hasOwn(labels, bareKey) === (not === "");
    const listed: (string | undefined)[] = (value ?? values ?? "").split(",").map((each) => each.trim());
    const isNegated = operator === "!=" || setOperator === "notin";
    return (labels: Labels) => listed.includes(labels[key]) !== isNegated;
  });
  return (labels) => tests.every((test) => test(labels));
}
