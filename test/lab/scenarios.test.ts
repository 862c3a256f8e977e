import { builtinSignatures } from "@ksbundle/signatures";
import { expect, test } from "vitest";
import { allScenarios, SITES } from "../../scripts/lab-scenarios.ts";

const scenarios = allScenarios();

test.each(scenarios)("$name names known sites and signatures, and fixes only what it expects", (scenario) => {
  const expected = scenario.expected.map(({ signature }) => signature);
  expect(SITES).toEqual(expect.arrayContaining(scenario.sites));
  expect(builtinSignatures.map(({ id }) => id)).toEqual(expect.arrayContaining(expected));
  expect(expected).toEqual(expect.arrayContaining(scenario.fixed));
});

test("a signature says that its fix was run on a site exactly where a scenario runs it there", () => {
  const claimed = builtinSignatures.flatMap(({ id, fixRunOn = [] }) => fixRunOn.map((site) => `${id} on ${site}`));
  const run = scenarios.flatMap(({ fixed, sites }) => fixed.flatMap((id) => sites.map((site) => `${id} on ${site}`)));
  expect(run).toContain("workload.service-account-missing on units");
  expect(new Set(claimed)).toEqual(new Set(run));
});
