import type { Diff } from "@ksbundle/matcher";
import type { ViewOptions } from "../view/types.ts";

export { renderDiffText } from "./text.ts";

/** The comparison for a ticket or a forum. */
export async function renderDiffMarkdown(diff: Diff, options: ViewOptions = {}): Promise<string> {
  const { toMarkdown } = await import("./markdown.ts");
  return toMarkdown(diff, options);
}

/** The comparison as one HTML file, which has no script and loads nothing. */
export async function renderDiffHtml(diff: Diff, options: ViewOptions = {}): Promise<string> {
  const { toHtml } = await import("./html.ts");
  return toHtml(diff, options);
}
