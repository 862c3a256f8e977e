// check.ts FOLDER SCENARIO...: compares the verdicts on each scenario's bundles, before and after its fix, with what it expects.
import type { Fix, Report } from "@ksbundle/matcher";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scenarioNamed } from "../../scripts/lab-scenarios.ts";
import { reportOn } from "./report.ts";
import { bundlesIn, fixesIn, mistakesAfterFix, mistakesIn } from "./verdicts.ts";

const [results = "", ...scenarios] = process.argv.slice(2);

function commandsOf(fixes: Fix[]): string {
  return JSON.stringify(fixes.flatMap(({ command, host }) => (command === undefined ? [] : [command, host])));
}

function checkFix(scenario: string, folder: string, report: Report): string[] {
  const [after, transcript] = [join(folder, "after"), join(folder, "transcript.txt")];
  if (!existsSync(after)) {
    const end = existsSync(transcript) ? readFileSync(transcript, "utf8").trimEnd().split("\n").slice(-6) : [];
    return [`the fix did not work; ${transcript} ends with:`, ...end.map((line) => `  ${line}`)];
  }
  const ran = JSON.parse(readFileSync(join(folder, "fixes.json"), "utf8")) as Fix[];
  return [
    ...(commandsOf(ran) === commandsOf(fixesIn(scenario, report)) ? [] : ["the fix has changed since it was run"]),
    ...mistakesAfterFix(scenario, bundlesIn(after), reportOn(after)),
  ];
}

function check(scenario: string): string[] {
  const folder = join(results, scenario);
  try {
    const report = reportOn(folder);
    const mistakes = mistakesIn(scenario, bundlesIn(folder), report);
    return scenarioNamed(scenario).fixed.length > 0 ? [...mistakes, ...checkFix(scenario, folder, report)] : mistakes;
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
}

let [passed, fixed] = [0, 0];
for (const scenario of scenarios) {
  const mistakes = check(scenario);
  const isFixed = mistakes.length === 0 && scenarioNamed(scenario).fixed.length > 0;
  if (mistakes.length === 0) passed++;
  if (isFixed) fixed++;
  const verdict = `${mistakes.length === 0 ? "ok  " : "FAIL"} ${scenario}${isFixed ? ", and its fix" : ""}`;
  console.log([verdict, ...mistakes].join("\n       "));
}
console.log(`${passed} of ${scenarios.length} scenarios passed, ${fixed} of them with a fix.`);
process.exitCode = passed === scenarios.length ? 0 : 1;
