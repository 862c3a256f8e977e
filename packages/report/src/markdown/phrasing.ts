import type { InlineCode, PhrasingContent, Strong } from "mdast";
import { runsOf } from "../view/runs.ts";

// A word, without the brackets, quotes and stops around it.
const WORD = /((?![("'])[^\s\p{sc=Han}，。、；：？！（）“”]+(?<![.,;:?!)"']))/u;
const MEANINGFUL = [
  /[`@#$%<>[\]{}|~^&\\!=+]/, // mentions, references, formulas, tags, tables and the like
  /www|\.\p{L}{2}|\d\.\d+\.\d+\.\d/iu, // a domain or an address
  /:(?!\d\d(?::\d\d)?$)\S|\/\/|^\//, // a URL, an emoji or a tracker's command, but not a clock
  /\b(?:[\da-f]{7,}|[A-Z]+-\d+)\b/, // a commit or a ticket
];

/**
 * Text that stays text. Escapes are not enough for that: forums and trackers find links, mentions and emoji after
 * they have removed the escapes. They all leave code alone, so a word that they might act on becomes code.
 */
export function plain(text: string): PhrasingContent[] {
  const parts = text.split(WORD).filter(Boolean);
  const typeOf = (part: string) => (MEANINGFUL.some((pattern) => pattern.test(part)) ? "inlineCode" : "text");
  // Two spans side by side would run their backticks together, so neighbours become one.
  return runsOf(parts, typeOf).map((run) => ({ type: typeOf(run[0]), value: run.join("") }));
}

/** The text must be one line: a line break would end the span. */
export function code(text: string): InlineCode {
  return { type: "inlineCode", value: text };
}

export function strong(text: string): Strong {
  return { type: "strong", children: plain(text) };
}
