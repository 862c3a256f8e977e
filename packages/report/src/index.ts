import type { Report } from "@ksbundle/matcher";

export interface TextOptions {
  colour?: boolean;
  width?: number;
  verbose?: boolean;
}

export const renderText = (report: Report, options: TextOptions = {}): string => JSON.stringify([report, options]);
export const renderMarkdown = (report: Report): Promise<string> => Promise.resolve(JSON.stringify(report));
export const renderHtml = (report: Report): Promise<string> => Promise.resolve(JSON.stringify(report));
export const inert = (text: string): string => text;
