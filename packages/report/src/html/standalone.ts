import type { Root } from "hast";
import { h } from "hastscript";
import rehypeStringify from "rehype-stringify";
import { unified } from "unified";
import type { Piece } from "./parts.ts";
import { REPORT_STYLE } from "./style.ts";
import { THEME } from "./theme.ts";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

/** One HTML file in the report's look, which has no script and loads nothing. `tag` is its language's. */
export function standalone(page: { title: string; tag: string; style?: string }, content: readonly Piece[]): string {
  const head = h("head", [
    h("meta", { charSet: "utf-8" }),
    h("meta", { name: "generator", content: "ksbundle" }),
    h("meta", { httpEquiv: "Content-Security-Policy", content: POLICY }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", page.title),
    // Or else a browser asks the server of a shared report for its icon.
    h("link", { rel: "icon", href: "data:," }),
    h("style", THEME + REPORT_STYLE + (page.style ?? "")),
  ]);
  const html = h("html", { lang: page.tag }, [head, h("body", h("main", h("div.report", [...content])))]);
  const root: Root = { type: "root", children: [{ type: "doctype" }, html] };
  return `${unified().use(rehypeStringify).stringify(root)}\n`;
}
