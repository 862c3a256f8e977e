import type { Finding, Fix, Report } from "@ksbundle/matcher";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scenarioNamed, type Scenario } from "../../scripts/lab-scenarios.ts";

/** run.sh puts it into an environment value, a configuration file and a log. */
const PLANTED_PASSWORD = "quince42";

/** The files of a bundle that describe the machine below the lab, and not one of its hosts. */
export const MACHINE_FILES =
  /^host\/(?:(?:uname|uptime|timedatectl|chrony|ntp|packages|modules|df|df-inodes|lsblk|free|listening|selinux|sysctl|proxy|xfs)\.txt|files\/(?:proc\/|etc\/os-release)|journal\/kernel|\w+\.log)/;

export function bundlesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".tgz"))
    .map((name) => join(folder, name));
}

/** With the bundles of other hosts inside it. */
export function unpackedText(bundle: string): string {
  const members = execFileSync("tar", ["-tzf", bundle], { encoding: "utf8" }).split("\n");
  const inner = members
    .filter((name) => name.endsWith(".tgz"))
    .map((name) => execFileSync("tar", ["-xzOf", bundle, name], { maxBuffer: Infinity }));
  return [readFileSync(bundle), ...inner].map((archive) => gunzipSync(archive).toString()).join("\n");
}

function describe({ signature, evidence: [first] }: Finding): string {
  return first ? `${signature} (${first.input}: ${first.file}:${first.line})` : signature;
}

function leaksIn(bundles: string[]): string[] {
  return bundles
    .filter((bundle) => unpackedText(bundle).includes(PLANTED_PASSWORD))
    .map((bundle) => `the planted password is in ${bundle}`);
}

/** Every way in which a scenario's bundles and their report differ from what it expects. */
export function mistakesIn(scenario: string, bundles: string[], report: Report): string[] {
  const { expected, says } = scenarioNamed(scenario);
  const unsaid = says.filter((words) => !report.findings.some(({ cause }) => cause.includes(words)));
  return [...leaksIn(bundles), ...differences(expected, report), ...unsaid.map((words) => `no cause says "${words}"`)];
}

/** What was fixed is gone, and nothing is new. */
export function mistakesAfterFix(scenario: string, bundles: string[], report: Report): string[] {
  const { expected, fixed } = scenarioNamed(scenario);
  const left = expected.filter(({ signature }) => !fixed.includes(signature));
  return [...leaksIn(bundles), ...differences(left, report)].map((mistake) => `after the fix: ${mistake}`);
}

function differences(expected: Scenario["expected"], report: Report): string[] {
  const mistakes: string[] = [];
  const others = [...report.findings];
  for (const { signature, confidence } of expected) {
    const index = others.findIndex((finding) => finding.signature === signature);
    const [found] = index < 0 ? [] : others.splice(index, 1);
    if (!found) mistakes.push(`missed ${signature}`);
    else if (confidence && found.confidence !== confidence) mistakes.push(`${signature} is only ${found.confidence}`);
  }
  mistakes.push(...others.map((finding) => `did not expect ${describe(finding)}`));
  if (expected.length === 0 && report.verdict === "inconclusive") mistakes.push("the verdict is inconclusive");
  return mistakes;
}

/** The steps that the report gives for the root causes that the scenario fixes, in the report's order. */
export function fixesIn(scenario: string, { findings }: Report): Fix[] {
  const { fixed } = scenarioNamed(scenario);
  for (const id of fixed) {
    if (findings.some(({ signature, fixes }) => signature === id && fixes.some(({ command }) => command))) continue;
    throw new Error(`no command fixes ${id}; the root causes are: ${findings.map(describe).join(", ")}`);
  }
  return findings.flatMap(({ signature, fixes }) => (fixed.includes(signature) ? fixes : []));
}
