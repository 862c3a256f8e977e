import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { analyzeInputs } from "@ksbundle/analyzer";
import { redactBundle } from "@ksbundle/analyzer/node";
import { reveal } from "@ksbundle/pseudonyms";
import { renderHtml, renderMarkdown, renderText, toJson } from "@ksbundle/report";
import { builtinSignatures } from "@ksbundle/signatures";
import { beforeEach, describe, expect, it } from "vitest";
import { tgz } from "../packages/bundle/test/archives.ts";
import { read } from "../packages/bundle/test/read.ts";
import { ksbundle, scratch } from "./support/cli.ts";
import { inputOf, leftIn, pseudonymised, roundTrip, treeOf } from "./support/pseudonyms.ts";

const LAB_NAMES = ["master1", "master2", "master3", "node1", "node2", "shop", "team-"];
const bundlesOf = (scenario: string) =>
  readdirSync(`bundles/lab/${scenario}`).map((name) => `bundles/lab/${scenario}/${name}`);

it.each(readdirSync("bundles/lab"))(
  "the copy of %s has none of the lab's names, and the same findings",
  async (scenario) => {
    const { tar, actual, expected } = await roundTrip(bundlesOf(scenario));
    expect(await leftIn(tar, bundlesOf(scenario), LAB_NAMES)).toEqual([]);
    expect(actual).toEqual(expected);
  },
);

it("the desk's report turns back into the site's commands, in each format", async () => {
  const { copied, original, map } = await roundTrip(bundlesOf("nfs-helper-missing"));
  const commandsOf = ({ findings }) =>
    findings.flatMap(({ checks, fixes }) => [...checks, ...fixes].map(({ command, host }) => [command, host]));
  expect(commandsOf(JSON.parse(reveal(toJson(copied), map).text))).toEqual(commandsOf(original));
  for (const render of [renderText, renderMarkdown, renderHtml, toJson]) {
    const { text, unknown } = reveal(await render(copied), map);
    expect([unknown, text.includes("node1"), /\b(?:host|ns)-\d\d|\b240\.\d+\.\d/.test(text)]).toEqual([
      [],
      true,
      false,
    ]);
  }
});

it("a signature that knows a range of addresses knows its pseudonyms", async () => {
  const knowing = builtinSignatures.filter(({ match }) => /\b(?:10|172|192)[\\.|]/.test(JSON.stringify(match ?? [])));
  expect(knowing.length).toBeGreaterThan(0);
  for (const text of knowing.flatMap(({ examples }) => [...examples.fires, ...examples.quiet])) {
    const { copy, map } = await pseudonymised([inputOf(text)]);
    expect(treeOf(await analyzeInputs([inputOf(copy)]), map), text).toEqual(
      treeOf(await analyzeInputs([inputOf(text)])),
    );
  }
});

describe("the map", () => {
  let folder, input, output, map;

  beforeEach(() => {
    folder = scratch();
    [input, output, map] = ["gw7", "out.tgz", "map.json"].map((name) => join(folder, name));
    mkdirSync(input);
    writeFileSync(join(input, "a.txt"), "gw7 is slow\n");
    writeFileSync(join(input, "z.txt"), "nodeName: gw7\n");
  });

  const copied = async () => (await read(readFileSync(output))).texts;

  it("is extended for its owner alone, and gives a later run the same names", async () => {
    await redactBundle(input, output, { pseudonyms: map });
    const [pseudonym] = Object.keys(await copied())[0].split("/");
    chmodSync(map, 0o644);
    writeFileSync(join(folder, "later.txt"), "gw7 again\nnodeName: gw8\n");
    await redactBundle(join(folder, "later.txt"), output, { pseudonyms: map });
    expect((await copied())["later.txt"]).toMatch(new RegExp(`^${pseudonym} again\nnodeName: host-`));
    expect([Object.keys(JSON.parse(readFileSync(map, "utf8")).names), statSync(map).mode & 0o777]).toEqual([
      ["gw7", "gw8"],
      0o600,
    ]);
  });

  it("stays out of the copy, in an input folder or an archive, and also without pseudonyms", async () => {
    const inside = join(input, "map.json");
    await redactBundle(input, output, { pseudonyms: inside });
    writeFileSync(join(input, "backup.tgz"), tgz({ renamed: readFileSync(inside, "utf8") }));
    for (const pseudonyms of [inside, undefined]) {
      const { dropped } = await redactBundle(input, output, { pseudonyms });
      expect(dropped.map(({ path }) => path)).toEqual(["backup.tgz/renamed", "map.json"]);
      expect(gunzipSync(readFileSync(output)).includes("gw7")).toBe(!pseudonyms);
    }
  });

  it.each([
    ["gw7/a.txt", "is not a map"],
    ["gw7", "is not a map"],
    ["out.tgz", "is also the output"],
    ["no/map.json", "cannot be written"],
  ])("cannot be %s", async (name, message) => {
    await expect(redactBundle(input, output, { pseudonyms: join(folder, name) })).rejects.toThrow(message);
    expect([readdirSync(folder), readFileSync(join(input, "a.txt"), "utf8")]).toEqual([["gw7"], "gw7 is slow\n"]);
  });

  it("is not replaced once another run has written it", async () => {
    const onProgress = () => writeFileSync(map, "theirs");
    await expect(redactBundle(input, output, { pseudonyms: map, onProgress })).rejects.toThrow(
      "changed by another run",
    );
    expect([readFileSync(map, "utf8"), existsSync(output)]).toEqual(["theirs", false]);
  });

  it("serves the commands, from a pipe too", async () => {
    const { stdout } = ksbundle(["redact", "-", input, "--output", output, "--pseudonyms", map], {
      input: "ssh gw7\n",
    });
    expect(stdout).toContain("Replaced: hosts 1,");
    const text = (await copied())["bundle-1.tgz/stdin.txt"];
    expect([text.includes("gw7"), ksbundle(["reveal", "-", "--pseudonyms", map], { input: text }).stdout]).toEqual([
      false,
      "ssh gw7\n",
    ]);
  });
});
