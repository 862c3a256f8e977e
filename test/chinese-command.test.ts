import { join } from "node:path";
import { loadSignatures } from "@ksbundle/matcher/packs";
import { wordsOfError } from "@ksbundle/text";
import { expect, it } from "vitest";
import { ksbundle, scratch } from "./support/cli.ts";

/** Two small words in a row, or a word that yargs puts in brackets or over a section. Commands and quotations do not count. */
function englishIn(text: string): string[] {
  const prose = text.replace(/“[^”]*”|^.*ksbundle [a-z].*?(?= {2}|$)|kubectl get/gm, "");
  return (
    prose.match(
      /(?<![\w./-])[A-Za-z][a-z]+ [a-z]{2,}\b(?![./-]\w)|\[(?:string|boolean|array|required|default|choices)|^[A-Z][a-z]+:$/gm,
    ) ?? []
  );
}

function inChinese(line: string, cwd?: string): string {
  const { stdout, stderr } = ksbundle(line.split(" "), { env: { LC_ALL: "zh_CN.UTF-8" }, ...(cwd && { cwd }) });
  expect(stdout + stderr, line).toMatch(/\p{sc=Han}/u);
  return stdout + stderr;
}

it("finds English where there is some", () => {
  expect(englishIn(ksbundle(["analyze", "--help"]).stdout)).toEqual(
    expect.arrayContaining(["Options:", "Show help", "[string"]),
  );
});

it("no command's help has English", () => {
  const overview = inChinese("--help");
  const commands = [...new Set(overview.match(/(?<=^ {2}ksbundle )\w+/gm))];
  expect(commands).toContain("reveal");
  const helps = [...commands, "signatures list", "signatures test"].map((name) => inChinese(`${name} --help`));
  expect([overview, ...helps].flatMap(englishIn)).toEqual([]);
});

it("--lang goes before the locale, wherever it stands", () => {
  expect(ksbundle(["--lang=zh", "get"]).stderr).toContain("缺少参数");
  expect(ksbundle(["get", "--lang", "en"], { env: { LC_ALL: "zh_CN.UTF-8" } }).stderr).toContain(
    "an argument is missing",
  );
});

it.each([
  "analyse",
  "analyze pods.txt --colour --format xml",
  "analyze pods.txt --output",
  "analyze pods.txt --max-size lots",
  "analyze pods.txt --output pods.txt",
  "analyze nothing.tgz",
  "explain etcd.quorom",
  "get pods",
  "get secrets --bundle pods.txt",
  "get pods --bundle pods.txt",
  "logs web-0 --bundle pods.txt",
  "journal etcd --bundle pods.txt",
  "redact . --output ../out.tgz --pseudonyms pods.txt",
  "redact pods.txt id_rsa --output out.tgz",
  "redact in --output out.tgz --pseudonyms map.json",
  "signatures test pack.yaml",
])("ksbundle %s says no English", (line) => {
  const folder = scratch({
    "site/pods.txt":
      "NAMESPACE   NAME    READY   STATUS    RESTARTS   AGE\ntest        web-0   1/1     Running   0          9d\n",
    "site/id_rsa": "x",
    "site/in/id_rsa": "x",
    "site/in/app.log": "namespace=test password=made-up-pear\n",
    "site/pack.yaml": JSON.stringify(PACK),
  });
  expect(englishIn(inChinese(line, join(folder, "site")))).toEqual([]);
});

const PACK = {
  formatVersion: 1,
  id: "our.fault",
  severity: "warning",
  scope: "object",
  title: "{{nobody}}",
  cause: "x",
  match: [{ all: ["our fault"] }],
};

it.each([
  { formatVersion: 2 },
  { id: "Fault" },
  { severity: "grave" },
  { title: undefined },
  { titel: "x" },
  { window: "soon" },
  { match: "x" },
  { match: [{ all: ["a"] }] },
  { match: [{ all: ["our fault"], pattern: "(" }] },
])("a pack with %j is refused in Chinese", (change) => {
  expect.assertions(2);
  try {
    loadSignatures(JSON.stringify({ ...PACK, ...change }));
  } catch (error) {
    expect(wordsOfError(error).zh).toMatch(/\p{sc=Han}/u);
    expect(englishIn(wordsOfError(error).zh)).toEqual([]);
  }
});
