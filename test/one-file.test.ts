import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, ksbundle, ROOT, scratch, tgzOf } from "./support/cli.ts";

const SAMPLE = "bundles/nfs-helper-missing";
const COMMAND = readFileSync(CLI, "latin1");
const outcome = ({ status, stdout, stderr }) => ({ status, stdout, stderr });

test.each([
  ["alone", COMMAND, []],
  ["with bytecode of another Node.js", COMMAND.replace(/^"bytecode v\d+/m, '"bytecode v1'), []],
  ["under flags that void its bytecode", COMMAND, ["--max-old-space-size=300"]],
  ["where eval is forbidden", COMMAND, ["--disallow-code-generation-from-strings"]],
  ["with Windows line ends", COMMAND.replaceAll("\n", "\r\n"), []],
])("a copy of the command works %s", (_, text, nodeFlags) => {
  const cwd = scratch({ "copy.mjs": text });
  const words = ["analyze", "-", "--lang", "zh", "--format", "markdown"];
  const input = tgzOf(join(ROOT, SAMPLE));
  const copy = spawnSync(process.execPath, [...nodeFlags, "copy.mjs", ...words], { cwd, input, encoding: "utf8" });
  expect(copy.stdout).toContain("storage.nfs-client-missing");
  expect(outcome(copy)).toEqual(outcome(ksbundle(words, { input })));
});

test("work that never ends is a fault, and not a clean exit", () => {
  const stall = 'data:text/javascript,import files from "node:fs/promises"; files.stat = () => new Promise(() => {});';
  const { status, stderr } = spawnSync(process.execPath, ["--import", stall, CLI, "analyze", SAMPLE], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([4, expect.stringContaining("stopped before its end")]);
});

test("the command is ASCII, and holds bytecode", () => {
  expect(COMMAND).not.toMatch(/[^\n -~]/);
  expect(COMMAND).toMatch(/^"bytecode v\d+/m);
});

// A flag that changes nothing sends the same words through yargs.
test.each([
  [[SAMPLE]],
  [["--lang", "zh", SAMPLE, "bundles/init-stuck", "--fail-on", "never"]],
  [[SAMPLE, "--format", "html", "--format", "json"]],
  [["-", "--output", "/nowhere/report.txt"]],
  [[SAMPLE, "--output", "-"]],
  [[SAMPLE, "--format", "xml"]],
  [["007", "1e3"]],
  [['"quoted"']],
  [["--verbose", SAMPLE]],
  [[SAMPLE, "--verbose", "false"]],
  [[""]],
  [["help"]],
  [[]],
])("analyze %j is read as yargs reads it", (words) => {
  const run = (...more) => outcome(ksbundle(["analyze", ...more, ...words], { input: "" }));
  expect(run()).toEqual(run("--max-nesting", "8"));
});
