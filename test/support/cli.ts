import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = process.env.KSBUNDLE ?? join(ROOT, "dist/ksbundle.mjs");

/** Runs the built command from the repository's root, in an English locale. */
export function ksbundle(words, options = {}) {
  const env = { ...process.env, LC_ALL: "C", ...options.env };
  return spawnSync(process.execPath, [CLI, ...words], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 1 << 30,
    ...options,
    env,
  });
}

export function reportOf(words, options) {
  return JSON.parse(ksbundle(["analyze", ...words, "--format", "json"], options).stdout);
}

/** A finding's tree as lines of `id subjects`, indented by depth. */
export function outline(findings, indent = "") {
  return findings.flatMap(({ signature, subjects, effects }) => [
    `${indent}${signature} ${subjects.map(({ name }) => name).join(" ")}`,
    ...outline(effects, `${indent}  `),
  ]);
}

/** A folder with these files, removed when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ksbundle-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function tgzOf(folder) {
  return spawnSync("tar", ["-czf", "-", "-C", folder, "."], { maxBuffer: 1 << 30 }).stdout;
}
