import type { Report } from "@ksbundle/matcher";
import type { Element } from "hast";
import { h } from "hastscript";
import { Context } from "../view/context.ts";
import { viewReport } from "../view/index.ts";
import type { Item, Section, View, ViewOptions } from "../view/types.ts";
import type { Wording } from "../wording/en.ts";
import { findingCard } from "./finding.ts";
import { glance } from "./glance.ts";
import { badge, command, disclosure, list, quotation, type Piece } from "./parts.ts";
import { standalone } from "./standalone.ts";
import { timeline } from "./timeline.ts";

export function toHtml(report: Report, { brief }: ViewOptions): string {
  const context = new Context(report);
  const { words } = context;
  const view = viewReport(context);
  return standalone({ title: words.title + words.colon + view.inputs, tag: words.tag }, [
    h("header", [
      h("h1", words.title),
      h("p.where", `ksbundle: ${view.inputs}`),
      view.provenance.length > 0 ? h("p.provenance", view.provenance.join(" · ")) : null,
      view.versions.length > 0 ? list("ul.versions", view.versions) : null,
    ]),
    verdictBanner(view, words, brief),
    ...(brief ? [h("p.footnote", words.briefHint)] : body(view, context)),
  ]);
}

function body({ findings, sections, collect }: View, context: Context): Piece[] {
  const { words } = context;
  return [
    glance(context),
    ...findings.map((finding, index) => findingCard(finding, index + 1, words)),
    timeline(context),
    ...sections.map((section) => sectionList(section, words)),
    collect && h("section.collect", [h("h2", collect.title), h("p", collect.how), command(collect.command)]),
  ];
}

function verdictBanner({ verdict, findings }: View, words: Wording, isAlone = false): Element {
  const { tone, headline, caution, details } = verdict;
  const contents = findings.map(({ severity, title, gist }, index) =>
    h(
      "li",
      h("div", [
        badge(severity, words.severity[severity]),
        " ",
        h("span", [isAlone ? title : h("a", { href: `#finding-${index + 1}` }, title), " ", h("span.where", gist)]),
      ]),
    ),
  );
  return h("section.verdict", { className: [tone] }, [
    h("h2", headline),
    caution ? h("p.caution", caution) : null,
    contents.length > 0 ? h("ol", contents) : null,
    ...details.map((detail) => h("p", detail)),
  ]);
}

function sectionList({ title, items, limit, omitted }: Section, words: Wording): Element {
  const rest = items.slice(limit);
  const kind = items.some(({ quote, detail, command }) => quote ?? detail ?? command) ? "ul.items" : "ul.bullets";
  return h("section", [
    h("h2", title),
    h(kind, items.slice(0, limit).map(listItem)),
    rest.length > 0 ? disclosure(words.more(rest.length), [h(kind, rest.map(listItem))]) : null,
    omitted ? h("p.footnote", words.more(omitted)) : null,
  ]);
}

function listItem(item: Item): Element {
  return h("li", [
    h("p", item.signature ? [h("strong", item.text), " ", h("code.id", item.signature)] : item.text),
    item.detail ? h("p", item.detail) : null,
    item.quote && quotation(item.quote),
    item.command && command(item.command),
  ]);
}
