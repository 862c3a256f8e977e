import type { Diff } from "@ksbundle/matcher";
import type { BlockContent } from "mdast";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { fence, heading, list, paragraph, writeFinding } from "../markdown/index.ts";
import { code, strong } from "../markdown/phrasing.ts";
import type { ViewOptions } from "../view/types.ts";
import { inOneLine, viewDiff, type ChangeView, type DiffView, type Entry } from "./view.ts";

const CHANGES_SHOWN = 30;

export function toMarkdown(diff: Diff, { brief, verbose }: ViewOptions): string {
  const view = viewDiff(diff, verbose);
  const { words, context, groups, changes } = view;
  const { colon, aside, more } = context.words;
  const sides = view.sides.map(({ label, inputs, time }) => label + colon + aside(inputs, time));
  const summary: BlockContent[] = [
    heading(1, words.title),
    paragraph(`ksbundle: ${sides.join(" · ")}`),
    ...[view.headline, ...view.cautions].map((line) => paragraph(strong(line))),
    ...groups.flatMap(({ title, entries }) => [
      heading(2, title),
      ...list(entries.map((entry) => writeEntry(entry, view))),
    ]),
  ];
  const rest: BlockContent[] = [
    heading(2, view.changesTitle),
    ...(changes.length === 0 ? [paragraph(words.noChanges)] : []),
    ...changes.flatMap(({ title, rows }) => {
      const { shown, omitted } = context.shortlist(rows, CHANGES_SHOWN);
      const others = omitted > 0 ? [[paragraph(more(omitted))]] : [];
      return [heading(3, title), ...list([...shown.map((row) => writeChange(row, view)), ...others])];
    }),
    ...groups
      .flatMap(({ entries }) => entries)
      .flatMap(({ finding, number }) => (number ? writeFinding(finding, number, context) : [])),
  ];
  const children = [...summary, ...(brief ? [paragraph(words.briefHint)] : rest)];
  return unified().use(remarkStringify, { bullet: "-" }).stringify({ type: "root", children });
}

function writeEntry({ finding, notes }: Entry, { context: { words } }: DiffView): BlockContent[] {
  const { severity, title, signature, subjects } = finding;
  const named = strong(words.severity[severity] + words.colon + title);
  return [
    paragraph(named, " · ", code(signature), subjects && ` · ${subjects}`),
    ...notes.map((note) => paragraph(note)),
  ];
}

function writeChange(row: ChangeView, { words }: DiffView): BlockContent[] {
  const values = inOneLine(row, words);
  if (values) return [paragraph(`${row.what} · ${values}`)];
  const lines = [...row.before.map((line) => `- ${line}`), ...row.after.map((line) => `+ ${line}`)];
  return [paragraph(row.what), fence("diff", lines)];
}
