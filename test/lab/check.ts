// check.ts FOLDER SCENARIO...: analyzes each scenario's bundles with the CLI named by $KSBUNDLE, and compares the verdicts.
import type { Report } from "@ksbundle/matcher";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundlesIn, mistakesIn } from "./verdicts.ts";

const [results = "", ...scenarios] = process.argv.slice(2);

function check(scenario: string): string[] {
  const folder = join(results, scenario);
  const bundles = existsSync(folder) ? bundlesIn(folder) : [];
  if (bundles.length === 0) return [`there is no bundle in ${folder}`];
  const command = [process.env.KSBUNDLE ?? "", "analyze", "--format", "json", ...bundles];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8", maxBuffer: Infinity });
  if (stdout === "") return [`analyze failed: ${stderr.trim()}`];
  return mistakesIn(scenario, bundles, JSON.parse(stdout) as Report);
}

let passed = 0;
for (const scenario of scenarios) {
  const mistakes = check(scenario);
  if (mistakes.length === 0) passed++;
  console.log([`${mistakes.length === 0 ? "ok  " : "FAIL"} ${scenario}`, ...mistakes].join("\n       "));
}
console.log(`${passed} of ${scenarios.length} scenarios gave exactly the expected root causes.`);
process.exitCode = passed === scenarios.length ? 0 : 1;
