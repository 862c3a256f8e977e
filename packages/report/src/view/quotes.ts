import type { Evidence } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import type { Excerpt, QuoteView } from "./types.ts";

const EXCERPT_LENGTH = 160;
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

/** What follows the matched words gets more of the room: an error ends with its reason, and starts with a clock. */
function shorten(whole: Excerpt, length: number): Excerpt {
  const before = tighten(whole.before).trimStart();
  const words = tighten(whole.words);
  const after = tighten(whole.after).trimEnd();
  const room = Math.max(length - words.length, 2 * WORD_LENGTH);
  if (before.length + after.length <= room) return { before, words, after };
  const lead = Math.min(before.length, Math.max(Math.floor(room / 3), room - after.length));
  // With no words to go by, both ends are kept.
  if (words === "")
    return { before: head(after, Math.floor(room / 3)), words, after: tail(after, room / 1.5).slice(1) };
  return { before: tail(before, lead), words, after: head(after, room - lead) };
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
  const cut = Math.ceil(text.length - length);
  const space = text.indexOf(" ", cut - 1);
  const start = space >= 0 && space - cut < WORD_LENGTH ? space : cut;
  return `…${text.slice(start).replace(/^\p{Cs}/u, "")}`;
}
