import type { Report } from "@ksbundle/matcher";
import { Context } from "../view/context.ts";
import { allEffects } from "../view/findings.ts";
import { viewReport } from "../view/index.ts";
import type { Item, Section, View } from "../view/types.ts";
import { writeFinding, writeHeading } from "./finding.ts";
import { joinLines, Pen } from "./pen.ts";
import { pad } from "./wrap.ts";

/** Options of `renderText`. */
export interface TextOptions {
  /** Use ANSI colours. Off by default. */
  colour?: boolean;
  /** Columns to wrap at, 100 by default. Commands are never wrapped. */
  width?: number;
  /** List every subject and quotation, and the advice for effects too. */
  verbose?: boolean;
}

const DEFAULT_WIDTH = 100;
const WIDEST = 120;

/** The report for a terminal. */
export function renderText(report: Report, { colour = false, width = 0, verbose }: TextOptions = {}): string {
  const context = new Context(report, verbose);
  const view = viewReport(context);
  // A terminal that does not know its size reports 0 columns.
  const pen = new Pen(width > 0 ? Math.min(width, WIDEST) : DEFAULT_WIDTH, colour);
  if (view.isBlank && !verbose) return joinLines([pen.paint(view.verdict.tone, view.verdict.headline)]);

  const numberOf = (index: number) => pad(`[${index + 1}]`, `[${view.findings.length}] `.length);
  const headings = view.findings.flatMap((finding, index) => writeHeading(pen, finding, numberOf(index), context));
  const blocks = [
    [...pen.text(`ksbundle: ${view.inputs}`), ...(view.versions.length > 0 ? pen.text(view.versions.join(" | ")) : [])],
    writeVerdict(pen, view),
    view.findings.length > 1 ? headings : [],
    ...view.findings.map((finding, index) => [
      ...(view.findings.length > 1 ? [pen.paint("faint", "-".repeat(pen.width))] : []),
      ...writeFinding(pen, finding, numberOf(index), context),
    ]),
    ...view.sections.map((section) => writeSection(pen, section, context)),
    !verbose && isShortened(view) ? pen.text(context.words.verboseHint, "faint") : [],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map(joinLines)
    .join("\n");
}

function writeVerdict(pen: Pen, { verdict: { tone, headline, caution, details } }: View): string[] {
  return [
    ...(tone === "inconclusive" ? [pen.paint(tone, headline)] : pen.text(headline, tone)),
    ...(caution ? pen.text(caution, "warning") : []),
    ...details.flatMap((detail) => pen.text(detail)),
  ];
}

function writeSection(pen: Pen, { title, items, limit }: Section, context: Context): string[] {
  const { shown, omitted } = context.shortlist(items, limit);
  return [
    pen.paint("bold", title),
    ...shown.flatMap((item) => pen.hang("  - ", (pen) => writeItem(pen, item))),
    ...(omitted > 0 ? [pen.paint("faint", `    ${context.words.more(omitted)}`)] : []),
  ];
}

function writeItem(pen: Pen, { text, signature, detail, quote, command }: Item): string[] {
  return [
    ...pen.text(signature ? `${text}  ${pen.paint("faint", `[${signature}]`)}` : text),
    ...(detail ? pen.text(detail) : []),
    ...(quote ? pen.quote(quote) : []),
    ...(command ? pen.hang("  ", (pen) => pen.command(command)) : []),
  ];
}

function isShortened({ findings, sections }: View): boolean {
  const everyFinding = findings.flatMap((finding) => [finding, ...allEffects(finding)]);
  return (
    everyFinding.some(({ allSubjects }) => allSubjects.length > 0) ||
    sections.some(({ items, limit }) => items.length > limit)
  );
}
