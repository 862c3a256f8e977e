// fixes.ts FOLDER SCENARIO: prints the text, command and host of each step of the scenario's fix, each ended by a NUL.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { reportOn } from "./report.ts";
import { fixesIn } from "./verdicts.ts";

const [folder = "", scenario = ""] = process.argv.slice(2);
const fixes = fixesIn(scenario, reportOn(folder));
writeFileSync(join(folder, "fixes.json"), JSON.stringify(fixes, null, 2));
process.stdout.write(fixes.map(({ text, command = "", host = "" }) => `${text}\0${command}\0${host}\0`).join(""));
