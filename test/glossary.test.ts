import fastGlob from "fast-glob";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/cli.ts";

const read = (file) => readFileSync(join(ROOT, file), "utf8");

const rejected = read("docs/glossary.md")
  .split("\n")
  .flatMap((row) => row.split("|")[3]?.trim().split("、") ?? [])
  .filter((word) => /[一-鿿]/.test(word));

test("no Chinese text uses a term that the glossary rejects", () => {
  expect(rejected).toContain("主节点");
  const files = fastGlob.sync(["packages/*/{src,steps,fragments}/**/*.{ts,yaml}", "*.zh.md", "docs/*.zh.md"], {
    cwd: ROOT,
  });
  const uses = files.flatMap((file) => {
    const text = read(file);
    return rejected.filter((word) => text.includes(word)).map((word) => `${file}: ${word}`);
  });
  expect(uses).toEqual([]);
});
