import type { Report } from "@ksbundle/matcher";
import type { BlockContent, Code, Heading, List, Paragraph, PhrasingContent, Root } from "mdast";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { pad, widthOf } from "../text/wrap.ts";
import { Context } from "../view/context.ts";
import { viewTables, type Table } from "../view/tables.ts";
import { QUOTES_SHOWN, viewReport } from "../view/index.ts";
import type { FindingView, Item, QuoteView, Section, StepView, View, ViewOptions } from "../view/types.ts";
import type { Wording } from "../wording/en.ts";
import { code, plain, strong } from "./phrasing.ts";

type Phrase = string | PhrasingContent;

const ROWS_SHOWN = 12;

export function toMarkdown(report: Report, { brief, verbose }: ViewOptions): string {
  const context = new Context(report, verbose);
  const { words } = context;
  const view = viewReport(context);
  const { inputs, versions, provenance, verdict, findings } = view;
  const gists = findings.map((finding) => [paragraph(titleOf(finding, words), finding.gist && ` · ${finding.gist}`)]);
  const root: Root = {
    type: "root",
    children: [
      heading(1, words.title),
      paragraph([`ksbundle: ${inputs}`, ...versions, ...provenance].join(" · ")),
      paragraph(strong(verdict.headline)),
      ...(verdict.caution ? [paragraph(strong(verdict.caution))] : []),
      ...list(gists, true),
      ...verdict.details.map((detail) => paragraph(detail)),
      ...(brief ? [paragraph(words.briefHint)] : writeBody(view, context)),
    ],
  };
  return unified().use(remarkStringify, { bullet: "-" }).stringify(root);
}

function writeBody({ findings, sections, collect }: View, context: Context): BlockContent[] {
  const { report, words } = context;
  const body = [
    ...findings.flatMap((finding, index) => writeFinding(finding, index + 1, context)),
    ...viewTables(context).flatMap((table) => writeTable(table, context)),
    ...sections.flatMap((section) => writeSection(section, context)),
  ];
  const leftOut = [context.isShortened && words.verboseHint, report.timeline.length > 0 && words.elsewhere].filter(
    Boolean,
  );
  return [
    ...body,
    ...(leftOut.length > 0 ? [paragraph(leftOut.join(words.space))] : []),
    ...(collect ? [heading(2, collect.title), paragraph(collect.how), fence("sh", [collect.command])] : []),
  ];
}

/** As code, since not every tracker draws a Markdown table. */
function writeTable({ title, headings, rows }: Table, context: Context): BlockContent[] {
  const { shown, omitted } = context.shortlist(rows, ROWS_SHOWN);
  const cells = [headings, ...shown.map(({ state, cells }) => [state, ...cells])];
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ""))));
  const lines = cells.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column] ?? 0))
      .join("   ")
      .trimEnd(),
  );
  return [heading(2, title), fence("text", [...lines, ...(omitted > 0 ? [context.words.more(omitted)] : [])])];
}

function titleOf({ severity, title }: FindingView, words: Wording): string {
  return words.severity[severity] + words.colon + title;
}

export function writeFinding(finding: FindingView, number: number, context: Context): BlockContent[] {
  const { words } = context;
  const fact = (label: string, text: string | undefined) =>
    text ? [[paragraph(strong(label), words.colon, text)]] : [];
  const part = (label: string, content: BlockContent[]) => (content.length > 0 ? [heading(3, label), ...content] : []);
  const quotes = context.shortlist(finding.quotes, QUOTES_SHOWN);
  const moreQuotes = quotes.omitted > 0 ? [paragraph(words.moreEvidence(quotes.omitted))] : [];
  return [
    heading(2, `${number}. ${titleOf(finding, words)}`),
    ...list([
      [paragraph(strong(finding.certainty), " · ", code(finding.signature))],
      ...fact(words.label.subjects, finding.subjects),
      ...fact(words.label.down, finding.down),
      ...fact(words.label.seen, finding.seen),
    ]),
    paragraph(finding.cause),
    ...part(words.label.evidence, [...writeQuotes(quotes.shown), ...moreQuotes]),
    ...part(words.label.effects, writeEffects(finding.effects, context)),
    ...part(words.label.checks, writeSteps(finding.checks)),
    ...part(words.label.fixes, writeSteps(finding.fixes)),
    ...(finding.adviceNote ? [paragraph(finding.adviceNote)] : []),
  ];
}

function writeQuotes(quotes: readonly QuoteView[]): Code[] {
  const lines = quotes.map(({ place, excerpt: { before, words, after } }) => `${place}\n  ${before}${words}${after}`);
  return lines.length > 0 ? [fence("text", lines)] : [];
}

function writeEffects(effects: readonly FindingView[], context: Context): List[] {
  context.isShortened ||= effects.length > 0 && !context.verbose;
  return list(
    effects.map((effect) => [
      paragraph(strong(effect.title), " · ", code(effect.signature), effect.subjects && ` · ${effect.subjects}`),
      ...writeQuotes(context.shortlist(effect.quotes, 1).shown),
      ...(context.verbose ? writeAdvice(effect, context.words) : []),
      ...writeEffects(effect.effects, context),
    ]),
  );
}

function writeAdvice({ cause, checks, fixes, adviceNote }: FindingView, { label }: Wording): BlockContent[] {
  const part = (name: string, steps: StepView[]) =>
    steps.length > 0 ? [paragraph(strong(name)), ...writeSteps(steps)] : [];
  return [
    paragraph(cause),
    ...part(label.checks, checks),
    ...part(label.fixes, fixes),
    ...(adviceNote ? [paragraph(adviceNote)] : []),
  ];
}

function writeSteps(steps: readonly StepView[]): BlockContent[] {
  const items = steps.map(({ text, danger, runs, answers }) => [
    ...(danger ? [paragraph(strong(danger))] : []),
    paragraph(text),
    ...runs.flatMap(({ where, commands }) => [
      ...(where ? [paragraph(where)] : []),
      ...(commands.length > 0 ? [fence("sh", commands)] : []),
    ]),
    ...answers.flatMap(({ heading, lines }) => [
      paragraph(heading),
      ...(lines.length > 0 ? [fence("text", lines)] : []),
    ]),
  ]);
  return items.length > 1 ? list(items, true) : items.flat();
}

function writeSection({ title, items, limit, omitted: unlisted = 0 }: Section, context: Context): BlockContent[] {
  const { shown, omitted } = context.shortlist(items, limit);
  const rest = omitted + unlisted > 0 ? [[paragraph(context.words.more(omitted + unlisted))]] : [];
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
