import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, ksbundle, ROOT, scratch, tgzOf } from "./support/cli.ts";

const PAGES = [
  "README.md",
  "README.zh.md",
  ...readdirSync(join(ROOT, "docs")).flatMap((file) => (file.endsWith(".md") ? `docs/${file}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, body]) => body);

/** A folder like a reader's checkout, with the package installed. */
function checkout() {
  const folder = scratch({ "package.json": '{ "type": "module" }' });
  for (const name of ["bundles", "examples"]) symlinkSync(join(ROOT, name), join(folder, name));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/ksbundle"));
  return folder;
}

describe.each(PAGES)("%s", (page) => {
  // The collector's and the lab's commands need root and a cluster, and have tests of their own.
  const sessions = blocksOf(page, "sh")
    .map((block) => block.split("\n").filter((line) => /^(?:ksbundle|\.\/run) (?!test|collect --output)/.test(line)))
    .filter((lines) => lines.length > 0);
  const programs = blocksOf(page, "ts").filter((block) => block.startsWith("import"));

  test.each(sessions.map((lines) => [lines[0], lines]))("%s, and the rest of its block", (_, lines) => {
    const cwd = checkout();
    for (const line of lines) {
      // An archive that the reader would have made stands for any bundle.
      for (const [archive] of line.replace(/--output \S+| #.*/g, "").matchAll(/(?<= )[\w-]+\.(?:tgz|tar\.\w+)/g)) {
        const path = join(cwd, archive);
        if (!existsSync(path)) writeFileSync(path, tgzOf(join(ROOT, "bundles/nfs-helper-missing")));
      }
      const script = `ksbundle() { "$NODE" "$CLI" "$@"; }\n${line.replace("./run", "ksbundle")}`;
      const { status, stderr } = spawnSync("sh", ["-c", script], {
        cwd,
        env: { ...process.env, NODE: process.execPath, CLI },
        encoding: "utf8",
      });
      expect(status, `${line}\n${stderr}`).toBeLessThanOrEqual(/ (?:analyze|diff|triage) /.test(line) ? 1 : 0);
    }
  });

  test.each(programs.map((program, index) => [index + 1, program]))("program %i prints what it says", (_, program) => {
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      cwd: checkout(),
      input: program,
      encoding: "utf8",
    });
    expect(stdout + stderr).toBe(`${/^\/\/ (.*)\n$/m.exec(program.slice(program.lastIndexOf("\n//")))[1]}\n`);
  });

  test("its links lead somewhere", () => {
    const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });
});

test.each([
  ["README.md", "en"],
  ["README.zh.md", "zh"],
])("the report in %s is real", (page, language) => {
  const printed = ksbundle(["analyze", "bundles/nfs-helper-missing", "--lang", language]).stdout.split("\n");
  const [shown] = blocksOf(page, "text");
  expect(shown.split("\n").filter((line) => line.trim() !== "…" && !printed.includes(line))).toEqual([]);
});
