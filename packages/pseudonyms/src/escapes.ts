/** An escape whose letters and digits run into the next word: `\n`, `\x22`, `\u003c`, `%2F`, `%252F`, a colour code. */
export const ESCAPE = String.raw`\\(?:[nrt]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|[0-3][0-7]{2})|%(?:25)?[\da-fA-F]{2}|\[[\d;]{0,12}m|#0[01]\d`;

/** Where a word may start. */
export const WORD_START = `(?:(?<![A-Za-z\\d])|(?<=${ESCAPE}))`;

/** A dot, also as a pattern or a URL has it. */
export const DOT = String.raw`(?:\\{0,4}\.|%2[eE]|\[\.\])`;

const LEADING_ESCAPE = new RegExp(ESCAPE, "y");

/** Where the word at `start` begins if its first characters belong to an escape. */
export function afterEscape(text: string, start: number): number {
  const before = text[start - 1];
  if (before !== "\\" && before !== "%" && before !== "[" && before !== ";" && before !== "#") return start;
  const from = Math.max(0, start - 14);
  LEADING_ESCAPE.lastIndex = before === ";" ? from + text.slice(from, start).lastIndexOf("[") : start - 1;
  return LEADING_ESCAPE.test(text) ? Math.max(start, LEADING_ESCAPE.lastIndex) : start;
}

/** The same words with a space for each escape that is none of their punctuation. For reading only. */
export function unescaped(text: string): string {
  return text
    .replace(/%(?:25)?([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\\+(?:x|u00)([2-7][\da-f])/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\\+n|%0A/g, "\n")
    .replace(/\\+(["./])/g, "$1")
    .replace(new RegExp(ESCAPE, "g"), " ");
}
