import { match } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const FOLDER = new URL("healthy/", import.meta.url);

const alarms = (text) =>
  match(parse(text).documents, builtinSignatures).findings.map(
    ({ signature, evidence }) => `${signature} at line ${evidence[0].line}`,
  );

describe.each(readdirSync(FOLDER))("%s", (name) => {
  const sample = readFileSync(new URL(name, FOLDER), "utf8");

  test("raises nothing", () => {
    expect(alarms(sample)).toEqual([]);
  });

  test("raises nothing when quoted in a forum", () => {
    expect(alarms(sample.replace(/^/gm, "> ").replace(/"([^"\n]*)"/g, "“$1”"))).toEqual([]);
  });
});
