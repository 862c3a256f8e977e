import type { Evidence } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import type { Excerpt, QuoteView } from "./types.ts";

const EXCERPT_LENGTH = 200;
const WORD_LENGTH = 24;

export function viewQuote(evidence: Evidence, context: Context): QuoteView {
  const whole = split(inertLine(evidence.text), inertLine(evidence.words ?? ""));
  return {
    ...context.cite(evidence),
    isTable: isTable(evidence),
    excerpt: shorten(whole, context.verbose ? Infinity : EXCERPT_LENGTH),
    whole,
    above: evidence.context.before.map(inertLine),
    below: evidence.context.after.map(inertLine),
  };
}

/** Cells are padded, or ruled as by etcdctl. A row whose cells fill their columns is known by its neighbours. */
function isTable({ text, context: { before, after } }: Evidence): boolean {
  // A log pads its day and its pid, as in `May  6 07:08:09` and `E0506 07:08:09.1     9 a.go:1]`.
  const isRow = (line: string) => /^[|+].*[|+]$|\S {2,}\S.* {2,}\S/.test(line) && !/^.{0,12}\d\d:\d\d:\d\d/.test(line);
  const lines = [...before, text, ...after];
  return isRow(text) || lines.filter(isRow).length > lines.length / 2;
}

/** A match that starts or ends inside a word takes the rest of it. */
function split(text: string, words: string): Excerpt {
  const start = words === "" ? -1 : text.indexOf(words);
  if (start < 0) return { before: "", words: "", after: text };
  const rest = text.slice(start + words.length);
  const ending = /[a-z]$/i.test(words) ? (/^[a-z]{1,20}/i.exec(rest)?.[0] ?? "") : "";
  const lead = text.slice(Math.max(0, start - WORD_LENGTH), start);
  const opening = /^[a-z]/i.test(words) ? (/(?<![\w\\])[a-z]+'?$/i.exec(lead)?.[0] ?? "") : "";
  return {
    before: text.slice(0, start - opening.length),
    words: opening + words + ending,
    after: rest.slice(ending.length),
  };
}

/** What stays is the matched words, a little before them, and the line's end, where an error gives its reason. */
export function shorten(whole: Excerpt, length: number): Excerpt {
  const before = tighten(whole.before).trimStart();
  const words = tighten(whole.words);
  const after = tighten(words === "" ? whole.after.trimStart() : whole.after).trimEnd();
  const room = Math.max(length - words.length, WORD_LENGTH);
  const lead = tail(before, Math.max(Math.floor(room / 3), room - after.length) - 1);
  return { before: lead, words, after: bothEnds(after, room - lead.length) };
}

function bothEnds(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = head(text, Math.floor(length / 2) - 2);
  return start + tail(text, length - start.length - 1).slice(1);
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
  const kept = text.slice(start).replace(/^\p{Cs}/u, "");
  return `…${kept.replace(/^ +/, " ")}`;
}
