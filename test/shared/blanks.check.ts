import { analyze } from "@ksbundle/analyzer/node";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withEffects, wrongBlanks } from "../../packages/signatures/test/blanks.ts";
import { ROOT } from "../support/cli.ts";
import { SHARED } from "../support/shared.ts";

const inFolder = (folder) => readdirSync(folder).map((name) => join(folder, name));
// Inputs that must be refused have an exit code and no report.
const labelled = (set) =>
  JSON.parse(readFileSync(join(SHARED, set, "index.json"), "utf8"))
    .filter(({ exit }) => exit !== 2)
    .map(({ input, inputs = [input] }) => inputs.map((each) => join(SHARED, set, each)));
const each = (folder) => inFolder(folder).flatMap((path) => (/README|\/lab$/.test(path) ? [] : [[path]]));

const SETS = {
  ...Object.fromEntries(
    ["cases", "reports", "captures", "snapshots", "faults"].map((set) => [set, () => labelled(set)]),
  ),
  incidents: () => each(join(SHARED, "incidents")),
  bundles: () => [...each(join(ROOT, "bundles")), ...each(join(ROOT, "bundles/lab"))],
};

function textOf(path) {
  if (statSync(path).isDirectory()) return inFolder(path).map(textOf).join("\n");
  if (!path.endsWith(".tgz")) return readFileSync(path, "utf8");
  return execFileSync("tar", ["-xzOf", path], { encoding: "utf8", maxBuffer: 2 ** 28 });
}

test.each(Object.keys(SETS))(
  "no command for the %s has a blank whose value is in the input",
  async (set) => {
    const wrong = [];
    for (const inputs of SETS[set]()) {
      const { findings } = await analyze(inputs);
      const blanks = findings
        .flatMap(withEffects)
        .flatMap((finding) => wrongBlanks(finding, () => inputs.map(textOf).join("\n")));
      wrong.push(...blanks.map((blank) => `${inputs[0].replace(SHARED, "")}: ${blank}`));
    }
    expect(wrong).toEqual([]);
  },
  600_000,
);
