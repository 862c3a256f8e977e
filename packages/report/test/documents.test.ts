import { format } from "prettier";
import { expect, test } from "vitest";
import { renderHtml, renderMarkdown } from "../src/index.ts";
import { Context } from "../src/view/context.ts";
import { viewTimeline } from "../src/view/timeline.ts";
import { evidence, finding, fullReport, moment, pod, report } from "./reports.ts";

test.each(["en", "zh"])("Markdown in %s", async (language) => {
  await expect(await renderMarkdown(fullReport(language))).toMatchFileSnapshot(`snapshots/report.${language}.md.snap`);
});

test("HTML", async () => {
  const html = (await renderHtml(fullReport())).replace(/(?<=<style>).*(?=<\/style>)/s, "");
  const readable = await format(html, { parser: "html", printWidth: 200, htmlWhitespaceSensitivity: "ignore" });
  await expect(readable).toMatchFileSnapshot("snapshots/report.en.html.snap");
});

test("HTML declares its language, and holds every subject", async () => {
  const subjects = Array.from({ length: 1000 }, (_, index) => pod(`web-${index}`));
  const html = await renderHtml(report({ language: "zh", findings: [finding({ subjects })] }));
  expect(html).toContain('<html lang="zh-CN">');
  expect(html.match(/<li>Pod <span [^>]*>library\/web-\d+/g)).toHaveLength(1000);
});

test.each([
  [
    ["2031-05-06T00:00:00Z", "--05-06T01:00:00", "2031-05-06T12:00:00+08:00"],
    [0, 0.25, 1],
  ],
  [
    ["--12-31T23:00:00", "--01-01T00:00:00", "--01-01T01:00:00"],
    [0, 0.5, 1],
  ],
  [["2031-05-06T00:00:00Z"], [0.5]],
])("the timeline places %j", (times, positions) => {
  const timeline = times.map((time) => moment(time, "elm"));
  expect(viewTimeline(new Context(report({ timeline }))).map(({ position }) => position)).toEqual(positions);
});

test("the timeline tells a resolved subject from an active one of the same signature", () => {
  const [now, before] = [pod("now"), pod("before")];
  const timeline = [before, now].map((subject) =>
    moment("--05-06T01:00:00", "elm", { subject, signature: "workload.pod-stuck" }),
  );
  const mixed = report({
    findings: [finding({ subjects: [now] })],
    resolved: [finding({ subjects: [before] })],
    timeline,
  });
  expect(viewTimeline(new Context(mixed)).map(({ tone }) => tone)).toEqual(["resolved", "warning"]);
});

test("a blank stands out, and the command's text stays as it is", async () => {
  const command = 'KEY=1 ssh USER@elm "cat $USER ${FILE:?}" | grep NOSPACE';
  const checks = [{ text: "Look.", command, blanks: ["USER", "FILE", "KEY"] }];
  const [, code] = /<pre class="command" tabindex="0">(.*?)<\/pre>/.exec(
    await renderHtml(report({ findings: [finding({ checks })] })),
  );
  expect([...code.matchAll(/<var[^>]*>(.*?)<\/var>/g)].map(([, blank]) => blank)).toEqual(["USER", "${FILE:?}"]);
  expect(code.replace(/<[^>]*>/g, "")).toBe(command);
});

test.each([
  ["library   desk-0   0/1   Error   41   3h", true],
  ["| 5e1f | started | elm |", true],
  ["May  6 07:08:09 elm kubelet[9]: E0506 07:08:09.1     9 a.go:1] it broke", false],
])("whether %j is kept from wrapping as a table's row", async (text, isRow) => {
  const html = await renderHtml(report({ findings: [finding({ evidence: [evidence("a.txt", 2, text)] })] }));
  expect(html.includes('class="quote rows"')).toBe(isRow);
});

test("all times are in the site's zone, and have their year", async () => {
  const seen = [
    finding({ firstSeen: "2031-01-01T00:30:00Z" }),
    finding({ firstSeen: "--12-31T23:00:00", signature: "a.b" }),
  ];
  const timeline = [moment("2031-01-01T00:45:00.000Z", "elm")];
  const html = await renderHtml(report({ collectedAt: "2031-01-01T09:00:00+08:00", findings: seen, timeline }));
  expect([...new Set(html.match(/[\d-]+ \d\d:\d\d:\d\d(?: UTC[+\d:]*)?/g))]).toEqual([
    "2031-01-01 09:00:00 UTC+08:00",
    "2031-01-01 08:30:00 UTC+08:00",
    "2030-12-31 23:00:00",
    "2031-01-01 08:45:00 UTC+08:00",
  ]);
});
