import { describe, expect, test } from "vitest";
import { renderHtml, renderMarkdown, renderText } from "../src/index.ts";
import { evidence, finding, fullReport, moment, pod, report } from "./reports.ts";

const range = (length) => Array.from({ length }, (_, index) => index);
const RENDERERS = Object.entries({ renderText, renderMarkdown, renderHtml });
const problems = range(25).map((index) =>
  finding({
    signature: `site.fault-${index}`,
    title: `Fault ${index} has a title that is long enough to fill most of a terminal's line by itself`,
    subjects: [pod(`app${index}-5d9c7b-x2x4z`)],
    checks: [{ text: "Look.", command: "kubectl get pods" }],
  }),
);

describe("the first screen", () => {
  test("has one line for each problem, with its object, and --brief stops there", () => {
    const brief = renderText(report({ findings: problems }), { brief: true });
    const lines = brief.split("\n");
    expect(lines.slice(3, 28).map((line) => /Pod library\/app(\d+)-/.exec(line)[1])).toEqual(range(25).map(String));
    expect(lines.length).toBeLessThan(33);
    expect(renderText(report({ findings: problems }))).toContain(lines.slice(0, 29).join("\n"));
  });

  test.each([
    [{ subjects: ["elm", "oak"].map((name) => ({ kind: "Node", name })) }, "Node elm, oak"],
    [{ subjects: range(9).map((index) => pod(`catalog-${index}`)) }, "Pod library/catalog-0 and 8 more"],
    [{ subjects: [{ kind: "PersistentVolumeClaim", namespace: "a", name: "data" }, pod("b")] }, "PVC a/data"],
    [{ confidence: "possible" }, "Pod library/catalog-0 (not confirmed)"],
    [{ symptomOnly: true }, "Pod library/catalog-0 (cause unknown)"],
  ])("names %j", (fields, gist) => {
    const text = renderText(report({ findings: [finding({ confidence: "likely", ...fields })] }), { brief: true });
    expect(text).toContain(`Pods cannot start: ${gist}\n`);
  });

  test.each(RENDERERS)("is all that a brief %s has, and it says so", async (_, render) => {
    const brief = await render(fullReport(), { brief: true });
    expect(brief).toMatch(/Containers keep exiting.*library\/desk-0/);
    expect(brief).toContain("--brief");
    expect(brief).not.toMatch(/df -h|kubelet\.log|#finding/);
  });
});

describe.each(RENDERERS)("%s says what is left out", (_, render) => {
  test.each([
    [{ evidence: range(8).map((line) => evidence("a.log", line + 1, "broken")) }, "and 5 more quotations"],
    [{ down: range(20).map((index) => pod(`web-${index}`)), omitted: { down: 7 } }, "and 22 more"],
    [{ omitted: { commands: 4 } }, "Adapt them for the other 4."],
  ])("of a finding (%#)", async (fields, words) => {
    expect((await render(report({ findings: [finding(fields)] }))).replace(/\s+/g, " ")).toContain(words);
  });

  test("of the failed commands", async () => {
    expect(await render({ ...fullReport(), omitted: { failedCommands: 31 } })).toContain("and 31 more");
  });

  test("and ends with the one command that collects it", async () => {
    const shown = (await render(fullReport())).replace(/<[^>]*>|```/g, "").trim();
    expect(shown).toMatch(/sudo sh ksbundle-collect\.sh --hosts oak$/);
  });
});

test("Markdown says that effects have advice, and has it when verbose", async () => {
  const [short, long] = [await renderMarkdown(fullReport()), await renderMarkdown(fullReport(), { verbose: true })];
  expect([short, long].map((text) => text.includes("describe pod catalog-0"))).toEqual([false, true]);
  expect([short, long].map((text) => text.includes("--verbose"))).toEqual([true, false]);
});

test("the timeline has the first sign of all problems that have one, and counts what it lacks", async () => {
  const timeline = problems.slice(0, 23).map(({ signature }) => moment("2031-05-06T07:08:09Z", "elm", { signature }));
  const html = await renderHtml(report({ findings: problems, timeline, omitted: { timeline: 101 } }));
  expect(html).toContain("and 13 more first signs");
  expect(html).toContain("No entry here belongs to 2 other problems.");
  expect(html).toContain("23 of 124 entries");
  expect(html).not.toContain("Every entry");
});
