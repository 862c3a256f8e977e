import { execFileSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { renderText } from "../src/index.ts";
import { wrap } from "../src/text/wrap.ts";
import { describePeriod } from "../src/view/times.ts";
import { en } from "../src/wording/en.ts";
import { evidence, finding, fullReport, pod, report } from "./reports.ts";

const withFinding = (fields, options?) => renderText(report({ findings: [finding(fields)] }), options);
const gap = (reason, detail) => ({ input: "/srv/cases/site.tgz", reason, detail });

describe.each(["en", "zh"])("in %s", (language) => {
  test("the whole report", async () => {
    await expect(renderText(fullReport(language))).toMatchFileSnapshot(`snapshots/report.${language}.txt`);
  });

  test("colour changes nothing else", () => {
    const coloured = renderText(fullReport(language), { colour: true });
    expect(coloured).toContain("\x1b[1;31m");
    expect(stripVTControlCharacters(coloured)).toBe(renderText(fullReport(language)));
  });

  test.each([60, 80, 120])("only commands pass %i columns", (width) => {
    const lines = renderText(fullReport(language), { width }).split("\n");
    expect(lines.filter((line) => stringWidth(line) > width && !/^ *kubectl /.test(line))).toEqual([]);
  });
});

test("verbose adds the advice for effects, whole lines and unknown errors", async () => {
  await expect(renderText(fullReport(), { verbose: true })).toMatchFileSnapshot("snapshots/verbose.en.txt");
});

test("a thousand pods are one short finding, and verbose names each", () => {
  const subjects = Array.from({ length: 1000 }, (_, index) => pod(`web-${index}`));
  const short = withFinding({ subjects });
  expect(short).toContain("Pod web-0, web-1, web-2, web-3, web-4 in library; and 995 more");
  expect(short).toContain("--verbose");
  expect(short.split("\n").length).toBeLessThan(18);
  expect(new Set(withFinding({ subjects }, { verbose: true }).match(/web-\d+/g)).size).toBe(1000);
});

test("a step without a command names its host in a whole sentence", () => {
  const text = withFinding({ checks: [{ text: "Look at the disk.", host: "cp-b" }] });
  expect([text.includes("Do this on cp-b."), text.includes("On cp-b:")]).toEqual([true, false]);
});

test("commands paste into a shell, a here-document too", () => {
  const long = `echo ${"word ".repeat(40)}end`;
  const checks = [
    { text: "Run these.", command: long },
    { text: "Run these.", command: "cat <<END\n  kept\nEND" },
  ];
  const [, pasted] = withFinding({ checks }, { width: 60 }).split("Run these.\n");
  expect(execFileSync("sh", { input: pasted, encoding: "utf8" })).toBe(`${long.slice(5)}\n  kept\n`);
});

test("a long line keeps the matched words and its end", () => {
  const text = `${"lead ".repeat(90)}cannot mount ${"path ".repeat(90)}access denied`;
  const shown = withFinding({ evidence: [evidence("a.log", 1, text, "cannot mount")] }).replace(/\s+/g, " ");
  expect(shown).toMatch(/a\.log:1 … (lead ){5,15}cannot mount (path ){5,15}… (path ){5,15}access denied/);
});

test("a citation names its input where there are several", () => {
  const inputs = [
    { name: "/srv/cases/site.tgz", files: 2 },
    { name: "/srv/other.tgz", files: 2 },
  ];
  expect(renderText(report({ findings: [finding()], coverage: { inputs } }))).toContain(" site.tgz:pods.txt:4");
});

test("unknown errors are shown only while no cause is established", () => {
  const { coverage } = fullReport();
  const shows = (findings) => renderText(report({ findings, coverage })).includes("ERROR odd 17");
  expect([[], [finding({ symptomOnly: true })], [finding()]].map(shows)).toEqual([true, true, false]);
});

describe("the verdict", () => {
  test("none-found claims no more than was read", () => {
    const { cluster, coverage } = fullReport();
    expect(renderText(report({ cluster, coverage: { notChecked: coverage.notChecked } }))).toMatchInlineSnapshot(`
      "ksbundle: site.tgz (12 files)
      Kubernetes v1.28.2 | etcd 3.5.9 | containerd 1.7.2

      No known failure was found in what was read.
      Checked: 2 Nodes, 31 Pods, 4 other objects, 1 etcd member, 1,200 log lines, 40 lines of command
      output.
      The input leaves some things unchecked (Events).

      Not checked
        - Events
            kubectl get events -A
      "
    `);
  });

  test("an input with nothing in it gets one line", () => {
    const coverage = { formats: {}, gaps: [gap("empty", "it is empty")], inconclusive: "Nothing to read." };
    expect(renderText(report({ verdict: "inconclusive", coverage }))).toBe("Inconclusive: Nothing to read.\n");
  });

  test("a cut input without findings does not read as healthy", () => {
    const coverage = { gaps: [gap("truncated", "it is cut")], inconclusive: "The input is incomplete." };
    const text = renderText(report({ verdict: "inconclusive", coverage }));
    expect(text).toContain("Inconclusive: The input is incomplete.\nThis does not show that the cluster is healthy.");
    expect(text).toContain("site.tgz: it is cut");
  });

  test("findings from a cut input say so first, and a skipped picture is no cut", () => {
    const top = (reason) =>
      renderText(report({ findings: [finding()], coverage: { gaps: [gap(reason, "…")] } })).split("[1]")[0];
    expect(top("truncated")).toContain("The input is incomplete (site.tgz)");
    expect(top("binary")).not.toContain("incomplete");
  });
});

test.each([
  ["节点磁盘已满，请扩容。", 12, ["节点磁盘已", "满，请扩容。"]],
  ["请查看（日志）内容", 8, ["请查看", "（日志）", "内容"]],
  ["重启kube-apiserver服务", 15, ["重启", "kube-apiserver", "服务"]],
  ["see /var/lib/kubelet/pods now", 14, ["see /var/lib/", "kubelet/pods", "now"]],
  ["a very-long-pod-name b", 8, ["a", "very-long-pod-name", "b"]],
])("wraps %s", (text, width, lines) => {
  expect(wrap(text, width)).toEqual(lines);
});

test.each([
  ["2031-05-06T07:08:09.5Z", "2031-05-06T07:08:09.9Z", "2031-05-06 07:08:09 UTC"],
  ["--05-06T07:08:09", "2031-05-06T08:00:00", "2031-05-06 07:08:09 to 08:00:00"],
  ["2031-05-06T23:00:00+08:00", "2031-05-07T01:00:00+08:00", "2031-05-06 23:00:00 to 2031-05-07 01:00:00 UTC+08:00"],
  ["--05-06T15:00:00", "2031-05-06T08:00:00Z", "05-06 15:00:00 to 2031-05-06 08:00:00 UTC"],
])("says %s to %s without inventing a zone", (first, last, period) => {
  expect(describePeriod(first, last, en)).toBe(period);
});

test("a workload that is down is not said to lack ready pods, which behind a broken Service it has", () => {
  const down = [{ kind: "Deployment", namespace: "library", name: "loans" }];
  expect(withFinding({ down })).toMatch(/Down +Deployment library\/loans: out of service/);
});
