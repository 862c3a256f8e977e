import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundleFiles, FULL_DISK, list, pods, ROOMY_DISK } from "../packages/analyzer/test/sites.ts";
import { ksbundle, scratch, tgzOf } from "./support/cli.ts";

const SLOW = 600_000;
const tgz = (bundle) => tgzOf(scratch(bundleFiles(bundle)));
const master = (changes, status = "Running") => ({
  ...changes,
  files: { "cluster/get/pods.txt": pods([`shop web-66d68966bf-ggqf9 ${status}`]).replace(/.*\n/, "") },
});
const worker = (changes, disk) => ({ ...changes, host: "node1", api: false, files: { "host/df.txt": disk } });
const indexIn = (folder) => JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));

test("diff gives AFTER's exit code, and keeps its output off both inputs", { timeout: SLOW }, () => {
  const words = ["diff", "bundles/lab/etcd-quorum-lost", "bundles/lab/healthy-after-outage", "--format", "json"];
  const { status, stdout } = ksbundle(words);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    fixed: [{ signature: "etcd.quorum-lost" }],
    remaining: [],
    new: [],
    unknown: [],
  });

  const cwd = scratch({ "a.txt": FULL_DISK, "b.txt": ROOMY_DISK });
  expect(ksbundle(["diff", "a.txt", "b.txt", "--output", "a.txt"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "a.txt"), "utf8")).toBe(FULL_DISK);
});

test("triage sorts an inbox into itself, and then does only what is new", { timeout: SLOW }, () => {
  const inbox = scratch({
    "acme/monday.tgz": tgz(master({ at: "09:00" }, "InvalidImageName")),
    "acme/monday (1).tgz": tgz(master({ at: "09:00" }, "InvalidImageName")),
    "acme/later.tgz": tgz(master({ at: "15:00" })),
    "<b>bank/master.tgz": tgz(master({ site: 2 }, "InvalidImageName")),
    ...bundleFiles(worker({ site: 2 }, FULL_DISK)),
    "broken.tgz": "",
    "cut.tgz": gzipSync("Dear support,\n").subarray(0, -4),
    "mail.txt": "Please see the attachments.\n",
  });
  const triage = () => ksbundle(["triage", inbox, "--output", inbox]);
  expect(triage().status).toBe(1);
  const index = indexIn(inbox);
  expect(index.reports.map(({ inputs, verdict, isLatest }) => [inputs, verdict, isLatest])).toEqual([
    [["<b>bank/master.tgz", "ksbundle-node1-20250305-090000"], "problems", true],
    [["acme/monday.tgz"], "problems", false],
    [["acme/later.tgz"], "none-found", true],
  ]);
  expect(index.reports[2].sinceLast.fixed).toMatchObject([{ signature: "image.invalid-name" }]);
  expect(index.recurring).toMatchObject([
    { signature: "image.invalid-name", clusters: [{ isOver: false }, { isOver: true }] },
  ]);
  expect(index.failed).toEqual([
    { input: "broken.tgz", cause: "it is empty" },
    { input: "cut.tgz", cause: expect.stringContaining("truncated") },
  ]);
  expect(index.skipped.map(({ input }) => input)).toEqual(["acme/monday (1).tgz", "mail.txt"]);
  const html = readFileSync(join(inbox, "index.html"), "utf8");
  expect(html).not.toContain("<b>");
  for (const [, href] of html.matchAll(/href="(reports[^"#]+)/g))
    expect(existsSync(join(inbox, decodeURI(href)))).toBe(true);

  const [lost, kept] = index.reports.map(({ report }) => join(inbox, report));
  const { ino } = statSync(kept);
  rmSync(lost);
  expect(triage().stdout).toContain("2 reports unchanged");
  expect(indexIn(inbox)).toEqual(index);
  expect([existsSync(lost), statSync(kept).ino]).toEqual([true, ino]);
});

test("triage leaves somebody's index alone", { timeout: SLOW }, () => {
  const [inbox, output] = [scratch({ "a.txt": FULL_DISK }), scratch({ "index.html": "<p>Our wiki</p>" })];
  const { status, stderr } = ksbundle(["triage", inbox, "--output", output]);
  expect([status, readdirSync(output)]).toEqual([2, ["index.html"]]);
  expect(stderr).toContain("index.html");
});

test("a bundle that exhausts a thread's memory stops nothing", { timeout: SLOW }, () => {
  const [inbox, output] = [scratch({ "small.txt": FULL_DISK }), scratch()];
  const node = (index) => ({ kind: "Node", metadata: { name: `n${index}` }, spec: { x: Array(400).fill([{}]) } });
  const items = Array.from({ length: 4000 }, (_, index) => JSON.stringify(node(index))).join(",\n");
  writeFileSync(join(inbox, "kubectl_get_nodes_-o_json.json"), list([]).replace("[]", `[\n${items}\n]`));
  ksbundle(["triage", inbox, "--output", output, "--jobs", "1"], { env: { NODE_OPTIONS: "--max-old-space-size=64" } });
  const { reports, failed } = indexIn(output);
  expect(reports.map(({ inputs }) => inputs)).toEqual([["small.txt"]]);
  expect(failed).toEqual([{ input: "kubectl_get_nodes_-o_json.json", cause: expect.stringContaining("memory") }]);
});
