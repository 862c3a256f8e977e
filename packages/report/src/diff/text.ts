import type { Diff } from "@ksbundle/matcher";
import { writeFinding } from "../text/finding.ts";
import type { TextOptions } from "../text/index.ts";
import { joinLines, Pen, type Style } from "../text/pen.ts";
import { pad, widthOf } from "../text/wrap.ts";
import { inOneLine, viewDiff, type ChangeView, type DiffView, type Entry, type Group } from "./view.ts";

const CHANGES_SHOWN = 12;
const LINES_SHOWN = 6;
const STYLES: Record<Group, Style> = { new: "critical", remaining: "warning", unknown: "bold", fixed: "none-found" };

/** The comparison for a terminal. */
export function renderDiffText(diff: Diff, options: TextOptions = {}): string {
  const { colour = false, width = 0, verbose = false, brief } = options;
  const view = viewDiff(diff, verbose);
  const { words, context, groups } = view;
  const pen = new Pen(width > 0 ? Math.min(width, 120) : 100, colour);
  const current = groups.flatMap(({ entries }) => entries).filter(({ number }) => number);
  const detailed = current.filter(({ isNews }) => isNews || verbose);
  const numberOf = ({ number }: Entry) => pad(number ? `[${number}]` : " -", `[${current.length}] `.length);
  const labelWidth = Math.max(...view.sides.map(({ label }) => widthOf(label))) + 2;
  const summary = [
    [
      `ksbundle: ${words.title}`,
      ...view.sides.flatMap(({ label, inputs, time }) =>
        pen.hang(pad(label, labelWidth), (pen) => pen.text(context.words.aside(inputs, time))),
      ),
    ],
    [...pen.text(view.headline, view.tone), ...view.cautions.flatMap((caution) => pen.text(caution, "warning"))],
    ...groups.map(({ group, title, entries }) => [
      pen.paint(STYLES[group], title),
      ...entries.flatMap((entry) => pen.hang(numberOf(entry), (pen) => writeEntry(pen, entry, view))),
    ]),
  ];
  const rest = [
    writeChanges(pen, view),
    ...detailed.map((entry) => [
      pen.paint("faint", "-".repeat(pen.width)),
      ...writeFinding(pen, entry.finding, numberOf(entry), context),
    ]),
  ];
  const isShortened = context.isShortened || detailed.length < current.length;
  const hint = brief ? words.briefHint : isShortened ? words.verboseHint : undefined;
  const blocks = [...summary, ...(brief ? [] : rest), hint ? pen.text(hint, "faint") : []];
  return blocks
    .filter((lines) => lines.length > 0)
    .map(joinLines)
    .join("\n");
}

function writeEntry(pen: Pen, { finding, notes, number }: Entry, { context: { words } }: DiffView): string[] {
  const { severity, title, signature, subjects } = finding;
  const label = pen.paint(number ? severity : "faint", pad(words.severity[severity].toUpperCase(), 10));
  return pen.hang(label, (pen) => [
    ...pen.text(`${title}  ${pen.paint("faint", `[${signature}]`)}`),
    ...(subjects ? pen.text(subjects) : []),
    ...notes.flatMap((note) => pen.hang("> ", (pen) => pen.text(note))),
  ]);
}

function writeChanges(pen: Pen, view: DiffView): string[] {
  const areas = view.changes.flatMap(({ title, rows }) => {
    const { shown, omitted } = view.context.shortlist(rows, CHANGES_SHOWN);
    return [
      `  ${title}`,
      ...shown.flatMap((row) => pen.hang("    ", (pen) => writeChange(pen, row, view))),
      ...(omitted > 0 ? [pen.paint("faint", `    ${view.context.words.more(omitted)}`)] : []),
    ];
  });
  return [pen.paint("bold", view.changesTitle), ...(areas.length > 0 ? areas : [`  ${view.words.noChanges}`])];
}

function writeChange(pen: Pen, row: ChangeView, { words, context }: DiffView): string[] {
  const values = inOneLine(row, words);
  const line = `${row.what}  ${pen.paint("bold", values ?? "")}`;
  if (values && (widthOf(line) <= pen.width || row.before.length + row.after.length === 0)) return pen.text(line);
  const side = (sign: string, lines: string[]) => {
    const { shown, omitted } = context.shortlist(lines, LINES_SHOWN);
    return [...shown, ...(omitted > 0 ? [context.words.more(omitted)] : [])].flatMap((each) =>
      pen.hang(`  ${sign} `, (pen) => pen.text(each)),
    );
  };
  return [...pen.text(row.what), ...side("-", row.before), ...side("+", row.after)];
}
