import type { Element } from "hast";
import { h } from "hastscript";
import type { Excerpt, QuoteView } from "../view/types.ts";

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

export function command(text: string): Element {
  return h("pre.command", h("code", text));
}

export function table(headings: readonly string[], rows: readonly Piece[][]): Element {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const cell = (content: Piece) => h("td", [content]);
  const body = rows.map((cells) => h("tr", cells.map(cell)));
  return h("table", [h("thead", h("tr", head)), h("tbody", body)]);
}

/** The citation, which opens to the whole line among its neighbours. */
export function quotation({ place, line, excerpt, whole, above, below }: QuoteView): Element {
  const lines = [...above, marked(whole), ...below].map((text, index) =>
    h(index === above.length ? "li.cited" : "li", { dataLine: line - above.length + index }, h("span", text)),
  );
  return h("details.quote", [
    h("summary", [h("span.place", place), " ", h("samp", marked(excerpt))]),
    h("ol.lines", lines),
  ]);
}

function marked({ before, words, after }: Excerpt): (string | Element)[] {
  return [before, ...(words ? [h("mark", words)] : []), after];
}
