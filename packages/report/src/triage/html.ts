import type { LeftOut, Triage } from "@ksbundle/matcher";
import type { Element } from "hast";
import { h } from "hastscript";
import { badge, disclosure, list } from "../html/parts.ts";
import { standalone } from "../html/standalone.ts";
import { viewTriage, type Row, type TriageView } from "./view.ts";

const FINDINGS_SHOWN = 4;

const STYLE = /* css */ `
.row { display: grid; grid-template-columns: 6.5rem minmax(0, 2fr) minmax(0, 3fr); gap: 0.2rem 1rem; align-items: baseline; }
.row > .badge { text-align: center; color: var(--paper); background: var(--tone); }
.rows > li { padding: 0.75rem 0; border-top: 1px solid var(--rule); }
.rows > li:last-child { padding-bottom: 0; }
.rows > li > .more { margin-left: 7.5rem; }
.more .rows { margin-top: 0.4rem; }
.more .rows > li { margin-left: -7.5rem; border-top-style: dashed; }
.more .row > .badge { color: var(--tone); background: var(--tint); }
.row .where, .row .since, .pairs { font-size: 0.85rem; }
.row .since { margin-top: 0.25rem; }
.row .lead li { padding-left: 1.1em; text-indent: -1.1em; }
.row .lead li + li { margin-top: 0.25rem; }
.row .lead li * { text-indent: 0; }
.row .lead li::before { text-indent: 0; }
.row .lead a { color: inherit; text-decoration-color: var(--rule); text-underline-offset: 0.2em; }
.row .lead .badge { font-size: 0.75rem; font-weight: normal; }
.pairs > li { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 0 1rem; padding: 0.4rem 0; border-top: 1px solid var(--rule); }
.pairs a + a, .pairs .badge + a { margin-left: 0.7em; }
.report > section > .more:first-child > summary { margin-top: 0; }
@media screen and (max-width: 44rem) {
  .row { display: block; }
  .pairs > li { grid-template-columns: minmax(0, 1fr); }
  .row > .badge { margin-bottom: 0.25rem; }
  .rows > li > .more, .more .rows > li { margin-left: 0; }
}
`;

export function toHtml(triage: Triage): string {
  const view = viewTriage(triage);
  const { words, common, rows, recurring, failed, skipped } = view;
  const section = (id: string, title: string, items: readonly unknown[], content: Element) =>
    items.length > 0 ? h("section", { id }, [h("h2", title), content]) : null;
  const clusters = rows.map((row) =>
    h("li", [
      rowOf(row, row.cluster, view),
      row.earlier.length > 0
        ? disclosure(words.earlier(row.earlier.length), [
            list(
              "ul.rows",
              row.earlier.map((each) => rowOf(each, each.time, view)),
            ),
          ])
        : null,
    ]),
  );
  const causes = recurring.map(({ title, signature, clusters }) =>
    h("li", [
      h("p", [h("strong", title), " ", h("code.id", signature)]),
      h("p", [
        badge("other", words.clusterCount(clusters.length)),
        ...clusters.flatMap(({ name, href, isOver }) => [
          " ",
          h("a", { href }, isOver ? common.aside(name, words.isOver) : name),
        ]),
      ]),
    ]),
  );
  return standalone({ title: words.title + common.colon + view.extent, tag: common.tag, style: STYLE }, [
    h("header", [h("h1", words.title), h("p.where", `ksbundle: ${view.extent}`)]),
    h("section.verdict", { className: [view.tone] }, h("h2", view.headline)),
    section("clusters", words.clusters, rows, h("ul.rows", clusters)),
    section("failed", words.failed, failed, leftOut(failed)),
    section("recurring", words.recurring, recurring, h("ul.pairs", causes)),
    skipped.length > 0 ? h("section#skipped", disclosure(words.skipped(skipped.length), [leftOut(skipped)])) : null,
  ]);
}

function rowOf(row: Row, name: string, { words, common }: TriageView): Element {
  const { state, href, time, facts, inputs, findings, notes, since } = row;
  const lines = findings.map(({ severity, title, subject, mark, href }) =>
    h("li.dotted", { className: [severity] }, [
      h("a", { href }, title),
      ...(mark ? [" ", badge("other", mark)] : []),
      subject ? h("p.where", subject) : null,
    ]),
  );
  const rest = lines.slice(FINDINGS_SHOWN);
  return h("div.row", [
    badge(state, words.state[state]),
    h("div", [
      h("p", h("a", { href }, h("strong", name))),
      name === time ? null : h("p.where", time),
      h("p.where", facts.join(" · ")),
      h(
        "p.place",
        inputs.length > 3
          ? [...inputs.slice(0, 2), common.more(inputs.length - 2)].join(common.comma)
          : inputs.join(common.comma),
      ),
    ]),
    h("div", [
      h("ul.lead", lines.slice(0, FINDINGS_SHOWN)),
      rest.length > 0 ? disclosure(common.more(rest.length), [h("ul.lead", rest)]) : null,
      ...notes.map((note) => h("p.where", note)),
      since ? h("p.since", h("a", { href: since.href }, since.text)) : null,
    ]),
  ]);
}

function leftOut(inputs: readonly LeftOut[]): Element {
  return h(
    "ul.pairs",
    inputs.map(({ input, cause }) => h("li", [h("code", input), h("span", cause)])),
  );
}
