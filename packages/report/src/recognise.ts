const BEGINNINGS = [
  // Text and Markdown name their inputs at the top. A text with nothing to show is one line.
  /^(?:# .+\r?\n\r?\n)?ksbundle:\s/,
  /^(?:Inconclusive: |无法判断：)/,
  /^\{\s*"schemaVersion": \d+,\s*"(?:ksbundleVersion|language)": /,
  /^<!doctype html><html lang=[^]*<p class="where">ksbundle: /,
  /^<!doctype html><html lang=[^]*<meta name="generator" content="ksbundle">/,
];

/** Whether a text begins as a report does, in any format and language. */
export function isReport(beginning: string): boolean {
  return BEGINNINGS.some((pattern) => pattern.test(beginning));
}
