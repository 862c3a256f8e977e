import type { Report } from "@ksbundle/matcher";
import type { BlockContent, Code, Heading, List, Paragraph, PhrasingContent, Root } from "mdast";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { Context } from "../view/context.ts";
import { QUOTES_SHOWN, viewReport } from "../view/index.ts";
import type { FindingView, Item, QuoteView, Section, StepView } from "../view/types.ts";
import type { Wording } from "../wording/en.ts";
import { code, plain, strong } from "./phrasing.ts";

type Phrase = string | PhrasingContent;

export function toMarkdown(report: Report): string {
  const context = new Context(report);
  const { words } = context;
  const { inputs, versions, verdict, findings, sections } = viewReport(context);
  const contents = findings.map((finding) => [paragraph(titleOf(finding, words))]);
  const root: Root = {
    type: "root",
    children: [
      heading(1, words.title),
      paragraph([`ksbundle: ${inputs}`, ...versions].join(" · ")),
      paragraph(strong(verdict.headline)),
      ...(verdict.caution ? [paragraph(strong(verdict.caution))] : []),
      ...verdict.details.map((detail) => paragraph(detail)),
      ...(contents.length > 1 ? list(contents, true) : []),
      ...findings.flatMap((finding, index) => writeFinding(finding, index + 1, context)),
      ...sections.flatMap((section) => writeSection(section, context)),
    ],
  };
  return unified().use(remarkStringify, { bullet: "-" }).stringify(root);
}

function titleOf({ severity, title }: FindingView, words: Wording): string {
  return words.severity[severity] + words.colon + title;
}

export function writeFinding(finding: FindingView, number: number, context: Context): BlockContent[] {
  const { words } = context;
  const fact = (label: string, text: string | undefined) =>
    text ? [[paragraph(strong(label), words.colon, text)]] : [];
  const part = (label: string, content: BlockContent[]) => (content.length > 0 ? [heading(3, label), ...content] : []);
  return [
    heading(2, `${number}. ${titleOf(finding, words)}`),
    ...list([
      [paragraph(strong(finding.certainty), " · ", code(finding.signature))],
      ...fact(words.label.subjects, finding.subjects),
      ...fact(words.label.down, finding.down),
      ...fact(words.label.seen, finding.seen),
    ]),
    paragraph(finding.cause),
    ...part(words.label.evidence, writeQuotes(finding.quotes.slice(0, QUOTES_SHOWN))),
    ...part(words.label.effects, writeEffects(finding.effects)),
    ...part(words.label.checks, writeSteps(finding.checks)),
    ...part(words.label.fixes, writeSteps(finding.fixes)),
  ];
}

function writeQuotes(quotes: readonly QuoteView[]): Code[] {
  const lines = quotes.map(({ place, excerpt: { before, words, after } }) => `${place}\n  ${before}${words}${after}`);
  return lines.length > 0 ? [fence("text", lines)] : [];
}

function writeEffects(effects: readonly FindingView[]): List[] {
  return list(
    effects.map(({ title, signature, subjects, quotes, effects }) => [
      paragraph(strong(title), " · ", code(signature), subjects && ` · ${subjects}`),
      ...writeQuotes(quotes.slice(0, 1)),
      ...writeEffects(effects),
    ]),
  );
}

function writeSteps(steps: readonly StepView[]): BlockContent[] {
  const items = steps.map(({ text, danger, runs }) => [
    ...(danger ? [paragraph(strong(danger))] : []),
    paragraph(text),
    ...runs.flatMap(({ where, commands }) => [
      ...(where ? [paragraph(where)] : []),
      ...(commands.length > 0 ? [fence("sh", commands)] : []),
    ]),
  ]);
  return items.length > 1 ? list(items, true) : items.flat();
}

function writeSection({ title, items, limit }: Section, context: Context): BlockContent[] {
  const { shown, omitted } = context.shortlist(items, limit);
  const rest = omitted > 0 ? [[paragraph(context.words.more(omitted))]] : [];
  return [heading(2, title), ...list([...shown.map(writeItem), ...rest])];
}

function writeItem({ text, signature, detail, quote, command }: Item): BlockContent[] {
  return [
    signature ? paragraph(strong(text), " · ", code(signature)) : paragraph(text),
    ...(detail ? [paragraph(detail)] : []),
    ...writeQuotes(quote ? [quote] : []),
    ...(command ? [fence("sh", [command])] : []),
  ];
}

export function heading(depth: Heading["depth"], text: string): Heading {
  return { type: "heading", depth, children: plain(text) };
}

export function paragraph(...phrases: Phrase[]): Paragraph {
  return { type: "paragraph", children: phrases.flatMap((each) => (typeof each === "string" ? plain(each) : each)) };
}

export function fence(lang: string, lines: readonly string[]): Code {
  return { type: "code", lang, value: lines.join("\n") };
}

/** No list at all for no items. */
export function list(items: readonly BlockContent[][], ordered = false): List[] {
  if (items.length === 0) return [];
  const spread = items.some((blocks) => blocks.length > 1);
  return [{ type: "list", ordered, spread, children: items.map((children) => ({ type: "listItem", children })) }];
}
