import { join } from "node:path";
import { expect, test } from "vitest";
import { ksbundle, scratch } from "./support/cli.ts";

const CAPPED = { env: { NODE_OPTIONS: "--max-old-space-size=96" }, timeout: 50_000 };

const item = (name, fields = "data: {}") =>
  `- apiVersion: v1\n  kind: ConfigMap\n  metadata:\n    name: ${name}\n${fields.replace(/^/gm, "  ")}\n`;
const list = (...items) => `apiVersion: v1\nitems:\n${items.join("")}kind: List\n`;
const nested = (levels) => `data: ${"[".repeat(levels)}${"]".repeat(levels)}`;
const laughs = (levels) =>
  Array.from({ length: levels }, (_, at) => `a${at}: &a${at} [${Array(9).fill(at ? `*a${at - 1}` : "ha")}]`).join("\n");
const merges = Array.from(
  { length: 3000 },
  (_, at) => `m${at}: &m${at} {k${at}: v${at ? `, <<: *m${at - 1}` : ""}}`,
).join("\n");

function run(command, text, ...flags) {
  return ksbundle([command, join(scratch({ "maps.yaml": text }), "maps.yaml"), ...flags], CAPPED);
}

test.each([
  ["an alias bomb", laughs(30), "--max-yaml-aliases"],
  ["a chain of merges", merges, "--max-yaml-aliases"],
  ["endless nesting", nested(200_000), "--max-yaml-depth"],
])("%s is skipped and reported, and its neighbours are read", (_, fields, flag) => {
  const { status, stdout } = run("analyze", list(item("a"), item("bad", fields), item("b")), "--format", "json");
  const { verdict, cluster, coverage } = JSON.parse(stdout);
  expect([status, verdict, cluster.counts]).toEqual([3, "inconclusive", { ConfigMap: 2 }]);
  expect(coverage.gaps).toMatchObject([
    { file: "maps.yaml", reason: "limit", detail: expect.stringMatching(`^the object at line 8 .*; raise ${flag}$`) },
  ]);
});

test("many bombs are one gap", () => {
  const { stdout } = run("analyze", list(item("bad", laughs(12)).repeat(300)), "--format", "json");
  expect(JSON.parse(stdout).coverage.gaps).toMatchObject([
    { detail: expect.stringMatching(/^300 objects from line 3/) },
  ]);
});

test.each([
  ["--max-yaml-aliases", "100000", laughs(5)],
  ["--max-yaml-depth", "200", nested(150)],
])("%s %s lets the object through", (flag, value, fields) => {
  const text = list(item("large", fields));
  expect(run("parse", text)).toMatchObject({ status: 3, stderr: expect.stringContaining(flag) });
  expect(run("analyze", text, flag, value).status).toBe(0);
});

test("a depth that the stack could not take is refused", () => {
  expect(run("analyze", list(item("a")), "--max-yaml-depth", "5000")).toMatchObject({
    status: 2,
    stderr: "ksbundle: --max-yaml-depth can be at most 1000\n",
  });
});
