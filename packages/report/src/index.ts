import type { Report } from "@ksbundle/matcher";
import type { ViewOptions } from "./view/types.ts";

export { renderDiffHtml, renderDiffMarkdown, renderDiffText } from "./diff/index.ts";
export { THEME } from "./html/theme.ts";
export { inert, inertLine, toJson } from "./inert.ts";
export { isReport } from "./recognise.ts";
export { renderText, type TextOptions } from "./text/index.ts";
export { pad, widthOf } from "./text/wrap.ts";
export { renderTriageHtml, renderTriageText, triageSteps } from "./triage/index.ts";
export { formatTime } from "./view/times.ts";

// unified is loaded only when it is asked for, which keeps a terminal run quick to start.

/** The report for a ticket or a forum. */
export async function renderMarkdown(report: Report, options: ViewOptions = {}): Promise<string> {
  const { toMarkdown } = await import("./markdown/index.ts");
  return toMarkdown(report, options);
}

/** The report as one HTML file, which has no script and loads nothing. */
export async function renderHtml(report: Report, options: ViewOptions = {}): Promise<string> {
  const { toHtml } = await import("./html/index.ts");
  return toHtml(report, options);
}
