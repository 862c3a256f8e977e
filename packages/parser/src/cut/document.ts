import type { DocumentBody, Line } from "../format.ts";
import { withoutGaps } from "../records.ts";
import type { Hints, Span } from "../types/common.ts";
import type { Document } from "../types/document.ts";

/** Completes what a format has read from `lines`. */
export function toDocument(body: DocumentBody, lines: readonly Line[], hints: Hints): Document {
  const used = lines.slice(0, lines.findLastIndex(({ text }) => text !== "") + 1);
  const span = { startLine: used[0]?.number ?? 0, endLine: used.at(-1)?.number ?? 0 };
  return placeDocument(body, span, used.map(({ raw }) => raw).join("\n"), hints);
}

/** Completes a body whose place and text are known. */
export function placeDocument(body: DocumentBody, span: Span, text: string, { command, host }: Hints): Document {
  const base = { format: body.format, ...span, ...withoutGaps({ command, host }) };
  return { ...base, ...body, text };
}
