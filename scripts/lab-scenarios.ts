import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

const FOLDER = new URL("../test/lab/scenarios/", import.meta.url);

export const SITES = ["units", "kubeadm", "docker"];

/** What the header of a scenario's file says. `# with: SCENARIO...` adds what those expect. */
export interface Scenario {
  name: string;
  /** `# sites: SITE...` */
  sites: string[];
  /** `# expect: SIGNATURE [CONFIDENCE]`, or none for `# expect: nothing`. */
  expected: { signature: string; confidence?: string }[];
  /** `# says: WORDS` */
  says: string[];
  /** `# fix: SIGNATURE` */
  fixed: string[];
}

export function scenarioNamed(name: string): Scenario {
  const text = readFileSync(new URL(`${name}.sh`, FOLDER), "utf8");
  const header = (key: string) => [...text.matchAll(new RegExp(`^# ${key}: (.+)$`, "gm"))].map(([, rest = ""]) => rest);
  const parts = header("with").flatMap((line) => line.split(" ").map(scenarioNamed));
  if (header("expect").length + parts.length === 0) throw new Error(`The scenario ${name} has no "# expect:" line.`);
  const expected = header("expect").flatMap((line) => {
    const [signature = "", confidence] = line.split(" ");
    return signature === "nothing" ? [] : { signature, confidence };
  });
  const [sites = "units"] = header("sites");
  return {
    name,
    sites: sites.split(/[ ,]+/),
    expected: [...expected, ...parts.flatMap((part) => part.expected)],
    says: [...header("says"), ...parts.flatMap((part) => part.says)],
    fixed: header("fix"),
  };
}

export function allScenarios(): Scenario[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".sh"))
    .map((file) => scenarioNamed(basename(file, ".sh")));
}

/** For each signature whose fix a scenario runs, the sites on which it does. */
export function sitesByFix(): Map<string, string[]> {
  const runs = allScenarios().flatMap(({ fixed, sites }) => fixed.map((id) => ({ id, sites })));
  const sitesOf = (id: string) => SITES.filter((site) => runs.some((run) => run.id === id && run.sites.includes(site)));
  return new Map(runs.map(({ id }) => [id, sitesOf(id)]));
}
