import type { Report } from "@ksbundle/matcher";
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundlesIn } from "./verdicts.ts";

/** Analyzes a folder's bundles with the CLI named by $KSBUNDLE, and leaves the report beside them. */
export function reportOn(folder: string): Report {
  const bundles = existsSync(folder) ? bundlesIn(folder) : [];
  if (bundles.length === 0) throw new Error(`there is no bundle in ${folder}`);
  const command = [process.env.KSBUNDLE ?? "", "analyze", "--format", "json", "--lang", "en", ...bundles];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: Infinity });
  if (stdout === "") throw new Error(`analyze failed: ${stderr.trim()}`);
  writeFileSync(join(folder, "report.json"), stdout);
  return JSON.parse(stdout) as Report;
}
