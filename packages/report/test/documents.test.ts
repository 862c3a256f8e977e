import { format } from "prettier";
import { expect, test } from "vitest";
import { renderHtml, renderMarkdown } from "../src/index.ts";
import { Context } from "../src/view/context.ts";
import { viewTimeline } from "../src/view/timeline.ts";
import { finding, fullReport, moment, pod, report } from "./reports.ts";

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
  expect(html.match(/<li>Pod library\/web-\d+/g)).toHaveLength(1000);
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
