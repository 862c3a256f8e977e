import type { Evidence } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import type { Excerpt, QuoteView } from "./types.ts";

const EXCERPT_LENGTH = 170;
const WORD_LENGTH = 24;

export function viewQuote(evidence: Evidence, context: Context): QuoteView {
  const whole = split(inertLine(evidence.text), inertLine(evidence.words ?? ""));
  return {
    place: `${context.fileName(evidence)}:${evidence.line}`,
    line: evidence.line,
    excerpt: shorten(whole, context.verbose ? Infinity : EXCERPT_LENGTH),
    whole,
    above: evidence.context.before.map(inertLine),
    below: evidence.context.after.map(inertLine),
  };
}

function split(text: string, words: string): Excerpt {
  const start = words === "" ? -1 : text.indexOf(words);
  if (start < 0) return { before: "", words: "", after: text };
  return { before: text.slice(0, start), words, after: text.slice(start + words.length) };
}

/** What stays is the matched words, a little before them, and the line's end, where an error gives its reason. */
function shorten(whole: Excerpt, length: number): Excerpt {
  const before = tighten(whole.before);
  const words = tighten(whole.words);
  const after = tighten(whole.after).trimEnd();
  const room = Math.max(length - words.length, 4 * WORD_LENGTH);
  const lead = tail(before.trimStart(), Math.max(WORD_LENGTH, room - after.length));
  return { before: lead, words, after: bothEnds(words === "" ? after.trimStart() : after, room - lead.length) };
}

function bothEnds(text: string, length: number): string {
  if (text.length <= length + WORD_LENGTH) return text;
  const half = Math.floor(length / 2);
  return head(text, half) + tail(text, half).slice(1);
}

/** A table's padding says nothing once its row stands alone. */
function tighten(text: string): string {
  return text.replace(/ {3,}/g, "  ");
}

function head(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(" ", length);
  const end = space > 0 && length - space < WORD_LENGTH ? space + 1 : length;
  return `${text.slice(0, end).replace(/\p{Cs}$/u, "")}…`;
}

function tail(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = text.length - length;
  const space = text.indexOf(" ", cut - 1);
  const start = space >= 0 && space - cut < WORD_LENGTH ? space : cut;
  return `…${text.slice(start).replace(/^\p{Cs}/u, "")}`;
}
