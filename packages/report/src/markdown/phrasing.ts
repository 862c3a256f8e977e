import type { InlineCode, PhrasingContent, Strong } from "mdast";

// A word, without the brackets, quotes and stops around it.
const WORD = /((?![("'`])[^\s\p{sc=Han}，。、；：？！（）“”]+(?<![.,;:?!)"'`]))/u;
const MEANINGFUL = [
  /[@#$%<>[\]{}|~^&\\!=+]/, // mentions, references, formulas, tags, tables and the like
  /\.\p{L}{2}|\d\.\d+\.\d+\.\d/u, // a domain or an address
  /:(?!\d\d(?::\d\d)?$)\S|\/\/|^\//, // a URL, an emoji or a tracker's command, but not a clock
  /\b(?:[\da-f]{7,}|[A-Z]+-\d+)\b/, // a commit or a ticket
];

/**
 * Text that stays text. Escapes are not enough for that: forums and trackers find links, mentions and emoji after
 * they have removed the escapes. They all leave code alone, so a word that they might act on becomes code.
 */
export function plain(text: string): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (const part of text.split(WORD)) {
    const last = nodes.at(-1);
    if (MEANINGFUL.some((pattern) => pattern.test(part))) nodes.push(code(part));
    else if (last?.type === "text") last.value += part;
    else if (part !== "") nodes.push({ type: "text", value: part });
  }
  return nodes;
}

/** The text must be one line: a line break would end the span. */
export function code(text: string): InlineCode {
  return { type: "inlineCode", value: text };
}

export function strong(text: string): Strong {
  return { type: "strong", children: plain(text) };
}
