import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SCRIPT } from "./site.ts";

const code = readFileSync(SCRIPT, "utf8").replace(/^ *#.*\n/gm, "");
const found = (pattern) => [...new Set([...code.matchAll(pattern)].map(([, word]) => word))];
const wordsOf = (lists) => found(new RegExp(`^(?:${lists})='([^']*)'`, "gm")).flatMap((list) => list.split(/\s+/));
const pageNamed = (name) => readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");

const PATHS = wordsOf(String.raw`\w*FILES|CERTIFICATES|PROGRAM_LOGS`);
const USUAL_TOOLS = ["cat", "date", "dd", "tail"];

describe.each(["collecting.md", "collecting.zh.md"])("the security officer's page %s", (name) => {
  const page = pageNamed(name);
  const unnamed = (words) => words.filter((word) => !new RegExp(`\`${word.replace(/[.*]/g, "\\$&")}[\` ]`).test(page));

  test("names every file, unit, static pod and kind that the script gathers", () => {
    const words = [...PATHS, ...wordsOf(String.raw`\w*UNITS|\w*KINDS|STATIC_PODS`)];
    expect(words.length).toBeGreaterThan(100);
    expect(unnamed(words)).toEqual([]);
  });

  test("names no file that the script has stopped gathering", () => {
    const named = page.match(/(?<=`)\/(?:etc|proc|var\/lib)\/[^`]+/g);
    expect(named.filter((path) => !code.includes(path))).toEqual([]);
  });

  test("names every program and every option", () => {
    const programs = found(/(?:\binvoke|\blocate|\brun(?:_through \w+)? "?(?:host|cluster|\$)\S+) ([a-z][\w-]+)/g);
    expect(programs).toContain("ssh");
    expect(unnamed(programs.filter((each) => !each.startsWith("list_") && !USUAL_TOOLS.includes(each)))).toEqual([]);
    expect(unnamed(found(/^ {2}(--[a-z-]+)/gm))).toEqual([]);
  });
});

test("the script gives kubectl, the runtimes and systemd only verbs that read", () => {
  const verbsOf = (program) =>
    found(new RegExp(`(?:run\\w*|invoke|set --(?= kubectl)|ask_api) (?:\\S+ ){0,2}${program} ([a-z-]+)`, "g")).sort();
  expect(verbsOf("kubectl")).toEqual(["describe", "get", "logs", "version"]);
  expect(verbsOf("(?:docker|crictl)")).toEqual(["images", "info", "logs", "pods", "ps", "version"]);
  expect(verbsOf("systemctl")).toEqual(["cat", "is-active", "status"]);
});
