import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "./cli.ts";

/** The labelled cases and real captures, which are not part of this repository. */
export const SHARED = join(ROOT, "../shared");

/** The paths of the files in one of its archives. They are removed when the suite ends. */
export function unpackShared(archive) {
  const folder = mkdtempSync(join(tmpdir(), "ksbundle-shared-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  execFileSync("tar", ["-xf", join(SHARED, archive), "-C", folder]);
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}
