import type { Report } from "@ksbundle/matcher";

export { inert } from "./inert.ts";
export { renderText, type TextOptions } from "./text/index.ts";

export const renderMarkdown = (report: Report): Promise<string> => Promise.resolve(JSON.stringify(report));
export const renderHtml = (report: Report): Promise<string> => Promise.resolve(JSON.stringify(report));
