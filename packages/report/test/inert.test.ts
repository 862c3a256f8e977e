import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { describe, expect, test } from "vitest";
import { inert, renderHtml, renderMarkdown, renderText } from "../src/index.ts";
import { fullReport } from "./reports.ts";

const CHOSEN_BY_KSBUNDLE = ["language", "verdict", "severity", "confidence", "reason", "facts", "ssh"];
const ACTIVE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u;
const PAYLOADS = [
  "\x1b]8;;https://example.org\x07link\x1b[2J\x9b1m\r\0\b",
  "\u202egpj.exe\u2066\u2028\ud800",
  "<script>alert(1)</script><img src=x onerror=alert(1)>\"'></style></title><!--",
  "[a](javascript:alert(1)) ![b](//example.org/b.png) <https://example.org> [^1] [url=x]y[/url]",
  "https://example.org www.example.org example.org 看example.org吧 a@example.org (192.0.2.1)",
  "@everyone (@here). #12 !34 :smile: :100: $x$ deadbeef1 /close",
  "`a` ``b`` ```\n```\n# title\n\n- item\n> quote\n| a | b |\n|---|---|\n***",
  "*a* **b** _c_ __d__ ~~e~~ &lt; \\",
];

/** The full report, with the payload in place of every text that an input or a pack could reach. */
function poisoned(payload) {
  const full = fullReport();
  full.cluster.counts[payload] = 1;
  full.coverage.gaps[0].reason = "truncated";
  return JSON.parse(JSON.stringify(full), (key, value) => {
    if (typeof value !== "string" || CHOSEN_BY_KSBUNDLE.includes(key)) return value;
    return key === "command" ? payload.replaceAll("\n", " ") : payload;
  });
}

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const markdownOf = async (payload) =>
  flatten(
    unified()
      .use(remarkParse)
      .use(remarkGfm)
      .parse(await renderMarkdown(poisoned(payload))),
  );
const markupOf = (nodes) => nodes.map(({ type }) => type).filter((type) => type !== "text" && type !== "inlineCode");
const tagsOf = (html) =>
  html
    .replace(/ data-(?:kind|namespace|name|input|file|line)(?:="[^"]*")?/g, "")
    .match(/<[^>]*>/g)
    .sort();

async function expectInertMarkdown(payload, harmless) {
  const nodes = await markdownOf(payload);
  expect(markupOf(nodes)).toEqual(harmless);
  const prose = nodes.flatMap(({ type, value }) => (type === "text" ? value : [])).join("\n");
  expect(prose).not.toMatch(/[@#$<[]|![\d[]|:\w+:(?!\d\d)|example\.org|192\.0|deadbeef|\/close/);
  expect(nodes.map(({ value }) => value).join("")).not.toMatch(ACTIVE);
}

describe.each(PAYLOADS)("%j stays text", (payload) => {
  test("in a terminal", () => {
    const text = renderText(poisoned(payload), { verbose: true });
    expect(text).not.toMatch(ACTIVE);
    expect(text).not.toMatch(/^# title/m);
    // eslint-disable-next-line no-control-regex
    expect(renderText(poisoned(payload), { colour: true }).replace(/\x1b\[[\d;]+m/g, "")).not.toMatch(ACTIVE);
  });

  test("in Markdown", async () => {
    await expectInertMarkdown(payload, markupOf(await markdownOf("word")));
  });

  test("in HTML", async () => {
    const html = await renderHtml(poisoned(payload));
    expect(tagsOf(html)).toEqual(tagsOf(await renderHtml(poisoned("word"))));
    expect(html).not.toMatch(ACTIVE);
  });
});

test("any mix of Markdown's marks stays text", async () => {
  const harmless = markupOf(await markdownOf("word"));
  const marks = fc.constantFrom(
    ..."`*_~[]()<>!#@:.\\&|-+=\"' \n1a字，".split(""),
    "www.",
    "```",
    "http://",
    "example.org",
  );
  const payloads = fc
    .array(marks, { maxLength: 10 })
    .map((parts) => parts.join(""))
    .filter((text) => text.trim() !== "");
  await fc.assert(
    fc.asyncProperty(payloads, (payload) => expectInertMarkdown(payload, harmless)),
    { numRuns: 100 },
  );
});

test.each([
  ["\x1b[31mred\x1b[0m", "red"],
  ["\x1b[2Ja\rb\x7f", "\\x1b[2Ja\\x0db\\x7f"],
  ["a\u202eb\u200b", "a\\u{202e}b\\u{200b}"],
  ["节点\t👩‍💻\né", "节点\t👩‍💻\né"],
])("inert(%j)", (text, shown) => {
  expect(inert(text)).toBe(shown);
});
