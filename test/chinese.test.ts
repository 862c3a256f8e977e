import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { analyze } from "@ksbundle/analyzer/node";
import { builtinSignatures } from "@ksbundle/signatures";
import { describe, expect, test } from "vitest";
import { skipReason } from "../packages/bundle/src/layouts/skip-reasons.ts";
import { logLines, PNG, tar, tgz, zip } from "../packages/bundle/test/archives.ts";
import { fullReport } from "../packages/report/test/reports.ts";
import { ROOT } from "./support/cli.ts";
import { englishIn, englishInReport, viewsOf, withoutQuotations } from "./support/english.ts";

const NODES = "NAME   STATUS     ROLES    AGE   VERSION\nelm    NotReady   worker   90d   v1.28.2\n";
const cut = (bytes) => bytes.subarray(0, bytes.length / 2);
const flipped = (bytes) => Buffer.concat([bytes.subarray(0, 10), Buffer.alloc(60, 0xff)]);
const collected = (fields, commands = []) =>
  tgz({
    "top/manifest.json": JSON.stringify({ collector: "ksbundle-collect", api: "configured", commands, ...fields }),
  });
const ended = (state, fields = {}) => ({ file: `host/${state.replace(" ", "-")}.txt`, state, ...fields });
const inChinese = (contents, options = {}) =>
  analyze(
    [contents].flat().map((content, index) => ({ name: `in${index}`, content })),
    { language: "zh", ...options },
  );

test("the search finds a sentence, and passes over names, flags and quotations", () => {
  expect(englishIn("内容被截断（the list breaks off）")).toEqual(["the list breaks off"]);
  expect(englishIn("在 kube-system etcd-a 上加 --max-size 后执行“kubectl get pods”，见 /a/b c.log")).toEqual([]);
});

test("the views add no English of their own", async () => {
  const report = { ...fullReport("zh"), omitted: { timeline: 3, failedCommands: 2 } };
  report.coverage.gaps[0].detail = "这是图片";
  const own = new Set(JSON.stringify(withoutQuotations(report)).match(/[A-Za-z]+/g));
  const words = (await viewsOf(withoutQuotations(report))).flatMap((view) => view.match(/(?<!-|\w)[A-Za-z]{2,}/g));
  const terms = ["HTML", "ID", "JSON", "Kubernetes", "Leader", "NotReady", "Ready", "UTC", "ksbundle"];
  expect([...new Set(words)].filter((word) => !own.has(word) && !terms.includes(word)).sort()).toEqual([]);
});

test("all that the built-in signatures say in Chinese is Chinese", () => {
  const wordings = builtinSignatures.flatMap(({ id, title, cause, checks = [], fixes = [] }) =>
    [title, cause, ...[...checks, ...fixes].map(({ text }) => text)].map(({ zh }) => ({ id, zh })),
  );
  const english = wordings.flatMap(({ id, zh }) => englishIn(zh).map((words) => `${id}: ${words}`));
  expect([...new Set(english)]).toEqual([]);
});

test("each reason for which the collector skips a command has its Chinese", () => {
  const folder = join(ROOT, "packages/collector/src/parts");
  const script = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".sh"))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  const reasons = [
    ...script.matchAll(/(?:omit skipped |held_back=|then reason=)(?:'([^']+)'|"([^"$][^"]+|\$\w+ [^"]+)")/g),
  ];
  const said = reasons.map(([, single, double]) => single ?? double.replace("$state", "failed").replace(/\$\w+/g, "7"));
  expect(said.length).toBeGreaterThan(6);
  expect(said.filter((reason) => skipReason(reason).zh.includes(reason))).toEqual([]);
});

describe("no English is left in the report", () => {
  test.each(["init-stuck", "master-down", "longhorn-no-room", "lab/etcd-quorum-lost", "lab/ten-faults"])(
    "of bundles/%s",
    async (name) => {
      expect(await englishInReport(await analyze(join(ROOT, "bundles", name), { language: "zh" }))).toEqual([]);
    },
  );

  test.each([
    ["nothing", ""],
    ["a picture", PNG],
    ["binary data", Buffer.alloc(600, "\x01\x02a")],
    ["a RAR archive", tgz({ "a.rar": "Rar!\x1a\x07 and so on" })],
    ["a cut .tgz", cut(tgz({ "nodes.txt": NODES, "a.log": logLines(3000) }))],
    ["a cut tar", cut(tar({ "a.log": logLines(3000) }))],
    ["a cut zip", cut(zip({ "a.log": logLines(3000) }))],
    ["a corrupt .gz", flipped(gzipSync(NODES))],
    [
      "a cut list",
      '{"kind": "List", "apiVersion": "v1", "items": [\n{"kind": "Pod", "apiVersion": "v1", "metadata": {"name": "a"}},\n{"ki',
    ],
    ["a report", "ksbundle: a.tgz\n\nFound 1 critical problem.\n"],
    ["a long line", `${NODES}${"x".repeat(300)}\n`, { maxLineBytes: 100 }],
    [
      "deep YAML",
      "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n  labels:\n    b:\n      c: d\n",
      { maxYamlDepth: 2 },
    ],
    ["a worker's bundle", collected({ api: "none" })],
    ["a run that was interrupted", collected({ ending: "interrupted" }, [ended("ok"), ended("denied")])],
    [
      "a run past its deadline",
      collected({ ending: "deadline" }, [ended("skipped", { reason: "deadline" }), ended("timed out")]),
    ],
    ["a full disk", collected({}, [ended("skipped", { reason: "no room" }), ended("empty", { truncated: true })])],
    ["a broken manifest", tgz({ "top/manifest.json": '{"collector": "ksbundle-collect", ' })],
  ])("of %s", async (_, content, limits?) => {
    const report = await inChinese(content, { limits });
    expect(report.coverage.gaps).not.toEqual([]);
    expect(await englishInReport(report)).toEqual([]);
  });
});

test.each([
  ["too large", () => inChinese(NODES, { limits: { maxUnpackedBytes: 9 } })],
  ["too many entries", () => inChinese(tgz({ a: "a", b: "b" }), { limits: { maxEntries: 1 } })],
  ["nested too deep", () => inChinese(tgz({ "a.tgz": tgz({ a: "a" }) }), { limits: { maxNesting: 1 } })],
  ["of a later format", () => inChinese(collected({ formatVersion: 2 }))],
  ["without that cluster", () => inChinese(NODES, { cluster: "east" })],
  [
    "of two clusters",
    () =>
      inChinese(
        ["a1", "b2"].map((uid) => `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: kube-system\n  uid: ${uid}\n`),
      ),
  ],
  ["missing", () => analyze(join(ROOT, "missing.tgz"))],
])("the refusal of an input that is %s is in both languages", async (_, refused) => {
  const { message, localized } = await refused().then(expect.unreachable, (error) => error);
  expect([localized.en, englishIn(localized.zh)]).toEqual([message, []]);
  expect(localized.zh).toMatch(/\p{sc=Han}/u);
});
