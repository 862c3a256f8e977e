import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze } from "@ksbundle/analyzer/node";
import { expect, test } from "vitest";
import { englishInReport } from "../support/english.ts";
import { SHARED } from "../support/shared.ts";

const inputsOf = (set) =>
  set === "foreign"
    ? readdirSync(join(SHARED, set)).filter((name) => name !== "README.md")
    : JSON.parse(readFileSync(join(SHARED, set, "index.json"), "utf8")).flatMap(({ input }) => input);

test.each(["cases", "reports", "captures", "snapshots", "foreign"])(
  "no English is left in the Chinese reports of %s",
  { timeout: 1_800_000 },
  async (set) => {
    const left = [];
    for (const input of inputsOf(set)) {
      const english = await englishInReport(await analyze(join(SHARED, set, input), { language: "zh" }));
      left.push(...english.map((words) => `${input}: ${words}`));
    }
    expect(left).toEqual([]);
  },
);
