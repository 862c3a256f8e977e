import type { Element } from "hast";
import { h } from "hastscript";
import { allEffects } from "../view/findings.ts";
import { QUOTES_SHOWN } from "../view/index.ts";
import type { FindingView, Phrase, StepView } from "../view/types.ts";
import type { Wording } from "../wording/en.ts";
import { badge, citation, command, disclosure, mentions, quotation, type Piece } from "./parts.ts";

export function findingCard(finding: FindingView, number: number, words: Wording): Element {
  const effects = allEffects(finding).map((effect) =>
    h("section.effect", [h("h3", [effect.title, " ", h("code.id", effect.signature)]), fields(effect, null, words)]),
  );
  const picture =
    effects.length > 0
      ? [h("ul.picture", branch(finding, finding.severity)), disclosure(words.effectsInDetail, effects)]
      : null;
  return h("article.finding", { id: `finding-${number}`, className: [finding.severity] }, [
    h("header", [
      h("h2", [h("span.number", String(number)), " ", finding.title]),
      h("p", [
        badge(finding.severity, words.severity[finding.severity]),
        " ",
        badge("other", finding.certainty),
        " ",
        h("code.id", finding.signature),
      ]),
    ]),
    fields(finding, picture, words),
  ]);
}

function fields(finding: FindingView, effects: Element[] | null, words: Wording): Element {
  const field = (label: keyof Wording["label"], content: Piece | Piece[]) =>
    content ? h("div", { className: [label] }, [h("dt", words.label[label]), h("dd", [content].flat())]) : null;
  const { phrases, adviceNote } = finding;
  return h("dl.fields", [
    field("subjects", subjects(phrases.subjects, phrases.all.subjects, words)),
    field("down", subjects(phrases.down ?? [], phrases.all.down, words)),
    field("seen", finding.seen),
    field("cause", finding.cause),
    field("evidence", evidence(finding, words)),
    field("effects", effects),
    field("checks", steps(finding.checks, words)),
    field("fixes", steps(finding.fixes, words)),
    adviceNote ? h("div", [h("dt"), h("dd.footnote", adviceNote)]) : null,
  ]);
}

function subjects(some: Phrase, all: readonly Phrase[], words: Wording): Piece[] | null {
  if (some.length === 0) return null;
  const items = all.map((each) => h("li", mentions(each)));
  return [...mentions(some), all.length > 0 ? disclosure(words.showAll(all.length), [h("ul.columns", items)]) : null];
}

function evidence({ quotes }: FindingView, words: Wording): Piece[] | null {
  if (quotes.length === 0) return null;
  const [shown, rest] = [quotes.slice(0, QUOTES_SHOWN).map(quotation), quotes.slice(QUOTES_SHOWN).map(quotation)];
  return [...shown, rest.length > 0 ? disclosure(words.moreEvidence(rest.length), rest) : null];
}

/** The picture is nested lists, drawn as boxes and arrows by the style sheet, so a screen reader can follow it too. */
function branch({ title, phrases, quotes, effects }: FindingView, tone = "other"): Element {
  const branches = effects.map((effect) => branch(effect));
  return h("li", [
    h("div.box", { className: [tone] }, [
      h("strong", title),
      h("span", mentions(phrases.subjects)),
      tone === "other" && quotes[0] ? citation(quotes[0]) : null,
    ]),
    branches.length > 0 ? h("ul", branches) : null,
  ]);
}

function steps(steps: readonly StepView[], words: Wording): Element | null {
  const items = steps.map(({ text, danger, runs, blanks, answers }) =>
    h("li", { className: danger ? ["destructive"] : undefined }, [
      danger ? h("p.danger", danger) : null,
      h("p", text),
      ...runs.flatMap(({ where, commands }) => [
        where ? h("p.where", where) : null,
        ...commands.map((each) => command(each, blanks, words.blank)),
      ]),
      ...answers.flatMap(({ heading, lines }) => [
        h("p.where", heading),
        lines.length > 0 ? h("pre.answer", h("samp", lines.join("\n"))) : null,
      ]),
    ]),
  );
  return items.length > 0 ? h("ol.steps", items) : null;
}
