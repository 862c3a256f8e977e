import { analyze } from "@ksbundle/analyzer/node";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { bundlesIn, MACHINE_FILES, mistakesIn, unpackedText } from "./verdicts.ts";

const RECORDED = fileURLToPath(new URL("../../bundles/lab", import.meta.url));

describe.each(readdirSync(RECORDED))("the recorded bundles of %s", (scenario) => {
  const bundles = bundlesIn(join(RECORDED, scenario));

  test("give exactly the expected root causes", async () => {
    expect(mistakesIn(scenario, bundles, await analyze(bundles))).toEqual([]);
  });

  test("say nothing of the machine that made them", () => {
    for (const bundle of bundles) {
      const members = execFileSync("tar", ["-tzf", bundle], { encoding: "utf8" }).split("\n");
      expect(members.filter((member) => MACHINE_FILES.test(member.replace(/^[^/]*\//, "")))).toEqual([]);
      expect(unpackedText(bundle).match(/https?_proxy=|\bconda|\/dev\/(?:[sv]d[a-z]|nvme)|\/home\/\w/gi)).toBeNull();
    }
  });
});
