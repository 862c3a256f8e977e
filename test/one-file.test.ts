import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, ksbundle, ROOT, scratch, tgzOf } from "./support/cli.ts";

const SAMPLE = "bundles/nfs-helper-missing";
const COMMAND = readFileSync(CLI, "utf8");
const outcome = ({ status, stdout, stderr }) => ({ status, stdout, stderr });

test.each([
  ["alone", COMMAND, []],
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
  const stall = `data:text/javascript,import files from "node:fs/promises"; import module from "node:module";
    files.stat = () => new Promise(() => {}); module.syncBuiltinESMExports();`;
  const { status, stderr } = spawnSync(process.execPath, ["--import", stall, CLI, "analyze", SAMPLE], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([4, expect.stringContaining("stopped before its end")]);
});

test("the command is source that can be read, under the names of its files", () => {
  const ours = COMMAND.slice(COMMAND.indexOf("\n// packages/cli/src/main.ts\n"));
  expect(ours).toContain("\nfunction fail(error");
  expect(COMMAND).not.toMatch(/node:vm|cachedData/);
});

test("a build in another folder gives the same bytes", { timeout: 600_000 }, () => {
  const copy = join(scratch(), "another checkout");
  const filter = (path) => !path.includes(".generated.") && !/node_modules.\.(cache|vite)/.test(path);
  for (const name of ["node_modules", "packages", "scripts", "test/lab/scenarios", "package.json", "tsconfig.json"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, verbatimSymlinks: true, filter });
  }
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts"], { cwd: copy });
  expect(digestsOf(join(copy, "dist"))).toEqual(digestsOf(join(ROOT, "dist")));
});

function digestsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile());
  const digestOf = (file) =>
    createHash("sha256")
      .update(readFileSync(join(folder, file)))
      .digest("hex");
  return Object.fromEntries(files.map((file) => [file, digestOf(file)]));
}
