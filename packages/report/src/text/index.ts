import type { Report } from "@ksbundle/matcher";
import { Context } from "../view/context.ts";
import { viewReport } from "../view/index.ts";
import type { Item, Section, View, ViewOptions } from "../view/types.ts";
import { writeFinding, writeGist } from "./finding.ts";
import { joinLines, Pen } from "./pen.ts";
import { pad } from "./wrap.ts";

/** Options of `renderText`. */
export interface TextOptions extends ViewOptions {
  /** Use ANSI colours. Off by default. */
  colour?: boolean;
  /** Columns to wrap at, 100 by default. Commands are never wrapped, nor without it the list of problems. */
  width?: number;
}

const DEFAULT_WIDTH = 100;
const WIDEST = 120;

/** The report for a terminal. */
export function renderText(report: Report, { colour = false, width = 0, verbose, brief }: TextOptions = {}): string {
  const context = new Context(report, verbose);
  const view = viewReport(context);
  // A terminal that does not know its size reports 0 columns.
  const pen = new Pen(width > 0 ? Math.min(width, WIDEST) : DEFAULT_WIDTH, colour);
  if (view.isBlank && !verbose) return joinLines([pen.paint(view.verdict.tone, view.verdict.headline)]);

  const numberOf = (index: number) => pad(`[${index + 1}]`, `[${view.findings.length}] `.length);
  const { words } = context;
  const gists = view.findings.flatMap((finding, index) =>
    writeGist(pen, finding, numberOf(index), context, width <= 0),
  );
  const firstScreen = [writeHeader(pen, view), writeVerdict(pen, view, gists)];
  if (brief) return joinBlocks([...firstScreen, pen.text(words.briefHint, "faint")]);

  const rest = [
    ...view.findings.map((finding, index) => [
      pen.paint("faint", "-".repeat(pen.width)),
      ...writeFinding(pen, finding, numberOf(index), context),
    ]),
    ...view.sections.map((section) => writeSection(pen, section, context)),
  ];
  const hint = context.isShortened ? pen.text(words.verboseHint, "faint") : [];
  return joinBlocks([...firstScreen, ...rest, hint, writeCollect(pen, view)]);
}

function joinBlocks(blocks: readonly string[][]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map(joinLines)
    .join("\n");
}

function writeHeader(pen: Pen, { inputs, versions, provenance }: View): string[] {
  const lines = [`ksbundle: ${inputs}`, versions.join(" | "), provenance.join(" | ")];
  // The release's number alone is not worth a line of the first screen.
  return lines.slice(0, provenance.length > 1 ? 3 : 2).flatMap((line) => (line ? pen.text(line) : []));
}

function writeVerdict(pen: Pen, { verdict: { tone, headline, caution, details } }: View, gists: string[]): string[] {
  return [
    ...(tone === "inconclusive" ? [pen.paint(tone, headline)] : pen.text(headline, tone)),
    ...(caution ? pen.text(caution, "warning") : []),
    ...gists,
    ...details.flatMap((detail) => pen.text(detail)),
  ];
}

function writeSection(pen: Pen, section: Section, context: Context): string[] {
  const { shown, omitted } = context.shortlist(section.items, section.limit);
  const more = omitted + (section.omitted ?? 0);
  return [
    pen.paint("bold", section.title),
    ...shown.flatMap((item) => pen.hang("  - ", (pen) => writeItem(pen, item))),
    ...(more > 0 ? [pen.paint("faint", `    ${context.words.more(more)}`)] : []),
  ];
}

function writeCollect(pen: Pen, { collect }: View): string[] {
  if (!collect) return [];
  const { title, how, command } = collect;
  return [
    pen.paint("bold", title),
    ...pen.hang("  ", (pen) => [...pen.text(how), ...pen.hang("  ", (pen) => pen.command(command))]),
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
