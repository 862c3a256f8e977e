import type { Element } from "hast";
import { h } from "hastscript";
import { inertLine } from "../inert.ts";
import { splitAtBlanks } from "../view/blanks.ts";
import type { Citation, Excerpt, Phrase, QuoteView } from "../view/types.ts";

export type Piece = Element | string | null | undefined;

/** Content that opens on a click or a key, with no script. */
export function disclosure(summary: string, content: readonly Piece[]): Element {
  return h("details.more", [h("summary", summary), ...content]);
}

export function badge(tone: string, text: string): Element {
  return h("span", { className: ["badge", tone] }, text);
}

export function list(selector: string, items: readonly Piece[]): Element {
  const entries = items.map((item) => h("li", [item]));
  return h(selector, entries);
}

/** Its text is exactly the command. The Tab key stops at it. */
export function command(text: string, blanks?: readonly string[], hint?: string): Element {
  const parts = splitAtBlanks(text, blanks).map(({ text, isBlank }) =>
    isBlank ? h("var", { title: hint }, text) : text,
  );
  return h("pre.command", { tabIndex: 0 }, h("code", parts));
}

export function mentions(phrase: Phrase): (Element | string)[] {
  return phrase.map((part) => {
    if (typeof part === "string") return part;
    const { kind, namespace, name } = part.subject;
    return h("span", hooks({ dataKind: kind, dataNamespace: namespace, dataName: name }), part.text);
  });
}

export function citation({ place, source, line }: Citation): Element {
  return h("span.place", hooks({ dataInput: source.input, dataFile: source.file, dataLine: String(line) }), place);
}

/** What the page needs to link a name to its own views. A name that would have to be altered gets no link. */
function hooks(data: Record<string, string | undefined>): typeof data {
  return Object.values(data).every((value = "") => value === inertLine(value) && !/[<>]/.test(value)) ? data : {};
}

export function table(headings: readonly string[], rows: readonly Piece[][]): Element {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const cell = (content: Piece) => h("td", [content]);
  const body = rows.map((cells) => h("tr", cells.map(cell)));
  return h("table", [h("thead", h("tr", head)), h("tbody", body)]);
}

/** The citation, which opens to the whole line among its neighbours. */
export function quotation(quote: QuoteView): Element {
  const { line, isTable, excerpt, whole, above, below } = quote;
  const lines = [...above, marked(whole), ...below].map((text, index) =>
    h(index === above.length ? "li.cited" : "li", { dataLine: line - above.length + index }, h("span", text)),
  );
  return h(isTable ? "details.quote.rows" : "details.quote", [
    h("summary", [citation(quote), " ", h("samp", marked(excerpt))]),
    h("ol.lines", lines),
  ]);
}

function marked({ before, words, after }: Excerpt): (string | Element)[] {
  return [before, ...(words ? [h("mark", words)] : []), after];
}
