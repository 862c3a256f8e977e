import { eastAsianWidth } from "get-east-asian-width";

const WIDE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const OPENING = "（《「『【“‘";
const CLOSING = "，。、；：？！）》」』】”’";
// A line may break at a space or beside an ideograph, but not after an opening mark or before a closing one.
const PIECE = new RegExp(
  `( *)([${OPENING}]*(?:[${WIDE}][,.;:)]?|[^ ${WIDE}${OPENING}${CLOSING}]+)[${CLOSING}]*|[^ ])`,
  "gu",
);
const GLUE = "\0";
// Colour codes, and marks that sit on the character before them.
const UNSEEN = /\p{Cc}\[[\d;]*m|[\p{Cc}\p{Cf}\p{Mn}\p{Me}]/gu;

/** Columns on a terminal. Most text is ASCII, which needs no look-up. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(UNSEEN, "")) width += eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Keeps `wrap` from breaking at these spaces. */
export function unbreakable(text: string): string {
  return text.replaceAll(" ", GLUE);
}

/** A word that is wider than the line breaks only after a separator, so that a name stays whole. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  let used = 0;
  for (const { gap, word } of wordsOf(text, width)) {
    const needed = widthOf(word);
    if (line !== "" && used + gap.length + needed > width) {
      lines.push(line);
      line = "";
    }
    used = line === "" ? needed : used + gap.length + needed;
    line = line === "" ? word : line + gap + word;
  }
  return [...lines, line];
}

function wordsOf(text: string, width: number): { gap: string; word: string }[] {
  return [...text.matchAll(PIECE)].flatMap(([, gap = "", glued = ""]) => {
    const word = glued.replaceAll(GLUE, " ");
    const parts = widthOf(word) > width ? word.split(/(?<=[/,&? ])/) : [word];
    return parts.map((part, index) => ({ gap: index === 0 ? gap : "", word: part }));
  });
}
