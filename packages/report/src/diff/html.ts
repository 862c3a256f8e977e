import type { Diff } from "@ksbundle/matcher";
import type { Element } from "hast";
import { h } from "hastscript";
import { findingCard } from "../html/finding.ts";
import { badge, disclosure, mentions, quotation } from "../html/parts.ts";
import { standalone } from "../html/standalone.ts";
import type { ViewOptions } from "../view/types.ts";
import { viewDiff, type ChangeView, type DiffView, type Entry, type Group } from "./view.ts";

const CHANGES_SHOWN = 12;
const TONES: Record<Group, string> = { new: "critical", remaining: "warning", unknown: "other", fixed: "resolved" };

const STYLE = /* css */ `
.sides { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.1rem 0.9rem; margin-top: 0.4rem; }
.sides .time { margin-left: 0.6em; white-space: nowrap; }
.report > .group { border-left: 4px solid var(--tone); }
.group > h2 { color: var(--tone); }
.group .items > li { display: grid; grid-template-columns: 5.25rem minmax(0, 1fr); align-items: baseline; }
.group .items > li:lang(zh) { grid-template-columns: 3.5rem minmax(0, 1fr); }
.group .items .badge { justify-self: start; }
.group .items a { color: inherit; text-decoration-color: var(--faint); text-underline-offset: 0.2em; }
.group .where, .group .note { font-size: 0.875rem; }
.group .note { margin-top: 0.25rem; padding-left: 0.6rem; border-left: 2px solid var(--tone); }
.report .changes h3 { margin-top: 0.9rem; color: var(--faint); }
.changes li { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 0 1rem; align-items: baseline; padding: 0.3rem 0; border-top: 1px solid var(--rule); font-size: 0.875rem; }
.changes :is(del, ins) { display: block; padding: 0 0.5em 0 1.8em; text-indent: -1.3em; background: var(--tint); text-decoration: none; font: 0.8125rem/1.6 var(--mono); white-space: pre-wrap; }
.changes :is(del, ins)::before { display: inline-block; width: 1.3em; text-indent: 0; color: var(--tone); content: "+"; }
.changes del::before { content: "−"; }
@media screen and (max-width: 44rem) {
  .changes li, .group .items > li { display: block; }
}
`;

export function toHtml(diff: Diff, { brief }: ViewOptions): string {
  const view = viewDiff(diff);
  const { words, context, groups } = view;
  const sides = view.sides.flatMap(({ label, inputs, time }) => [
    h("dt", label),
    h("dd", [inputs, " ", h("span.time", time)]),
  ]);
  const title = words.title + context.words.colon + (view.sides.at(-1)?.inputs ?? "");
  return standalone({ title, tag: context.words.tag, style: STYLE }, [
    h("header", [h("h1", words.title), h("dl.sides", sides)]),
    h("section.verdict", { className: [view.tone] }, [
      h("h2", view.headline),
      ...view.cautions.map((caution) => h("p.caution", caution)),
    ]),
    ...groups.map(({ group, title, entries }) =>
      h("section.group", { id: group, className: [TONES[group]] }, [
        h("h2", title),
        h(
          "ul.items",
          entries.map((entry) => entryItem(entry, view, !brief)),
        ),
      ]),
    ),
    brief ? h("p.footnote", words.briefHint) : changesSection(view),
    ...(brief ? [] : groups)
      .flatMap(({ entries }) => entries)
      .flatMap(({ finding, number }) => (number ? findingCard(finding, number, context.words) : [])),
  ]);
}

function entryItem({ finding, notes, number }: Entry, { context: { words } }: DiffView, hasCards: boolean): Element {
  const { severity, title, signature, phrases, quotes } = finding;
  const named = number && hasCards ? h("a", { href: `#finding-${number}` }, title) : title;
  return h("li", [
    badge(number ? severity : "other", words.severity[severity]),
    h("div", [
      h("p", [h("strong", [named]), " ", h("code.id", signature)]),
      h("p.where", mentions(phrases.subjects)),
      ...notes.map((note) => h("p.note", note)),
      // What is over or unseen has no card below, so its evidence stands here.
      !number && quotes[0] ? disclosure(words.label.evidence, quotes.slice(0, 3).map(quotation)) : null,
    ]),
  ]);
}

function changesSection(view: DiffView): Element {
  const listOf = (rows: ChangeView[]) =>
    h(
      "ul",
      rows.map((row) => changeItem(row, view)),
    );
  const areas = view.changes.flatMap(({ title, rows }) => {
    const rest = rows.slice(CHANGES_SHOWN);
    const more = rest.length > 0 ? [disclosure(view.context.words.more(rest.length), [listOf(rest)])] : [];
    return [h("h3", title), listOf(rows.slice(0, CHANGES_SHOWN)), ...more];
  });
  return h("section.changes", [
    h("h2", view.changesTitle),
    ...(areas.length > 0 ? areas : [h("p", view.words.noChanges)]),
  ]);
}

function changeItem({ what, change, before, after }: ChangeView, { words }: DiffView): Element {
  const lines = [...before.map((line) => h("del.critical", line)), ...after.map((line) => h("ins.resolved", line))];
  const came = change === "changed" ? null : badge(change === "added" ? "resolved" : "critical", words.change[change]);
  return h("li", [h("span", what), h("div", lines.length > 0 ? lines : [came])]);
}
