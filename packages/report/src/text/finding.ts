import type { Context } from "../view/context.ts";
import { QUOTES_SHOWN } from "../view/index.ts";
import type { FindingView, QuoteView, StepView } from "../view/types.ts";
import type { Wording } from "../wording/en.ts";
import type { Pen } from "./pen.ts";
import { pad, widthOf } from "./wrap.ts";

const LABEL_WIDTH = 10;

type Label = keyof Wording["label"];

/** A problem's line on the first screen. `isWhole` keeps it one line, for whoever counts or searches lines. */
export function writeGist(
  pen: Pen,
  finding: FindingView,
  number: string,
  { words }: Context,
  isWhole: boolean,
): string[] {
  const severity = pad(words.severity[finding.severity].toUpperCase(), widthOf(words.severity.critical) + 2);
  const [title, gist] = [finding.title + (finding.gist && words.colon), finding.gist];
  return pen.hang(pen.paint(finding.severity, number + severity), (pen) =>
    isWhole || widthOf(title + gist) <= pen.width
      ? [title + pen.paint("bold", gist)]
      : [...pen.text(title), ...(gist ? pen.text(gist, "bold") : [])],
  );
}

export function writeHeading(pen: Pen, finding: FindingView, number: string, { words }: Context): string[] {
  const severity = pad(words.severity[finding.severity].toUpperCase(), LABEL_WIDTH);
  return pen.hang(pen.paint(finding.severity, number + severity), (pen) => pen.text(finding.title, "bold"));
}

export function writeFinding(pen: Pen, finding: FindingView, number: string, context: Context): string[] {
  const { words } = context;
  const field = (label: Label, write: (pen: Pen) => string[]) =>
    pen.hang(" ".repeat(widthOf(number)) + pen.paint("bold", pad(words.label[label], LABEL_WIDTH)), write);
  const { down, seen, adviceNote } = finding;
  const quotes = context.shortlist(finding.quotes, QUOTES_SHOWN);
  return [
    ...writeHeading(pen, finding, number, context),
    ...pen.hang(" ".repeat(widthOf(number) + LABEL_WIDTH), (pen) =>
      pen.text(`${finding.certainty} | ${pen.paint("faint", finding.signature)}`),
    ),
    ...field("subjects", (pen) => (finding.subjects ? pen.text(finding.subjects) : [])),
    ...field("down", (pen) => (down ? pen.text(down) : [])),
    ...field("seen", (pen) => (seen ? pen.text(seen) : [])),
    ...field("cause", (pen) => pen.text(finding.cause)),
    ...field("evidence", (pen) => [
      ...inReadingOrder(quotes.shown).flatMap((quote) => pen.quote(quote)),
      ...(quotes.omitted > 0 ? pen.text(words.moreEvidence(quotes.omitted), "faint") : []),
    ]),
    ...field("effects", (pen) => writeEffects(pen, finding.effects, context)),
    ...(finding.checks.length + finding.fixes.length > 0 ? [""] : []),
    ...field("checks", (pen) => writeSteps(pen, finding.checks)),
    ...field("fixes", (pen) => writeSteps(pen, finding.fixes)),
    ...pen.hang(" ".repeat(widthOf(number) + LABEL_WIDTH), (pen) => (adviceNote ? pen.text(adviceNote, "faint") : [])),
  ];
}

function writeEffects(pen: Pen, effects: readonly FindingView[], context: Context): string[] {
  return effects.flatMap((effect, index) => {
    const [lead, rest] = index === effects.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    return pen.hang(pen.paint("faint", lead), (pen) => writeEffect(pen, effect, context), pen.paint("faint", rest));
  });
}

function writeEffect(pen: Pen, effect: FindingView, context: Context): string[] {
  context.isShortened ||= !context.verbose;
  return [
    ...pen.text(`${effect.title}  ${pen.paint("faint", `[${effect.signature}]`)}`),
    ...(effect.subjects ? pen.text(effect.subjects) : []),
    ...context
      .shortlist(effect.quotes, 1)
      .shown.flatMap((quote) => (context.verbose ? pen.quote(quote) : pen.briefQuote(quote))),
    ...(context.verbose ? writeAdvice(pen, effect, context.words) : []),
    ...writeEffects(pen, effect.effects, context),
  ];
}

function writeAdvice(pen: Pen, { cause, seen, checks, fixes, adviceNote }: FindingView, words: Wording): string[] {
  const steps = (label: Label, steps: StepView[]) =>
    pen.hang(pen.paint("bold", pad(words.label[label], 6)), (pen) => writeSteps(pen, steps));
  return [
    ...(seen ? pen.text(seen) : []),
    ...pen.text(cause),
    ...steps("checks", checks),
    ...steps("fixes", fixes),
    ...(adviceNote ? pen.text(adviceNote, "faint") : []),
  ];
}

function writeSteps(pen: Pen, steps: readonly StepView[]): string[] {
  return steps.flatMap(({ text, danger, runs, blanks, answers }, index) =>
    pen.hang(steps.length > 1 ? `${index + 1}. ` : "", (pen) => [
      ...(danger ? pen.text(`!! ${danger}`, "critical") : []),
      ...pen.text(text),
      ...runs.flatMap(({ where, commands }) => [
        ...(where ? pen.text(where, "faint") : []),
        ...pen.hang("  ", (pen) => commands.flatMap((command) => pen.command(command, blanks))),
      ]),
      ...answers.flatMap(({ heading, lines }) => [...pen.text(heading, "faint"), ...pen.hang("  ", () => lines)]),
    ]),
  );
}

/** The strongest file first, and its lines from top to bottom. */
function inReadingOrder(quotes: readonly QuoteView[]): QuoteView[] {
  const fileOf = ({ place }: QuoteView) => place.replace(/:\d+$/, "");
  const files = quotes.map(fileOf);
  const rankOf = (quote: QuoteView) => files.indexOf(fileOf(quote));
  return quotes.toSorted((left, right) => rankOf(left) - rankOf(right) || left.line - right.line);
}
