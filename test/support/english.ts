import { renderHtml, renderMarkdown, renderText } from "@ksbundle/report";

/** What the input said, and what is typed into a shell. */
const NOT_PROSE = ["command", "template", "context", "words"];
const QUOTATION = /“[^“”]*”|`[^`]*`/g;
// Three words in a row that are no part of a path, a flag or a name.
const SENTENCE = /(?<![\w./=-])[A-Za-z][a-z']*(?:,? [a-z][a-z']*){2,}(?![\w/=-]|\.\w)/g;

/** The English in a text that should be Chinese. A quotation is exempt. */
export function englishIn(text) {
  return text.replace(QUOTATION, "“”").match(SENTENCE) ?? [];
}

/** The report with a mark in place of each line of evidence and each command. */
export function withoutQuotations(report) {
  return JSON.parse(JSON.stringify(report), function (key, value) {
    if (key === "context") return { before: [], after: [] };
    if (key === "lines" && Array.isArray(value)) return value.map(() => "略");
    return NOT_PROSE.includes(key) || (key === "text" && "line" in this) ? "略" : value;
  });
}

/** What a reader sees of the report in each format. */
export async function viewsOf(report) {
  const html = (await renderHtml(report)).replace(/<style>[^]*<\/style>/, "");
  return [
    renderText(report, { verbose: true }).replace(/\n +/g, " "),
    renderText(report, { brief: true }),
    // Code spans here are not quotations, but words that a forum would act on.
    (await renderMarkdown(report)).replace(/^ *```\w*$|`/gm, ""),
    html.replace(/<[^>]*>/g, "\n"),
  ];
}

/** The English left in a Chinese report, in any of the four formats. */
export async function englishInReport(report) {
  const prose = withoutQuotations(report);
  const strings = [];
  JSON.stringify(prose, (_, value) => (typeof value === "string" && strings.push(value), value));
  const { gaps, notChecked, inconclusive = [] } = report.coverage;
  const sentences = [gaps.map(({ detail }) => detail), notChecked.map(({ text }) => text), inconclusive].flat();
  const withoutChinese = sentences.filter((text) => text.includes(" ") && !/\p{sc=Han}/u.test(text));
  return [...new Set([...withoutChinese, ...[...strings, ...(await viewsOf(prose))].flatMap(englishIn)])];
}
