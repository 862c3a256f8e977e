import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT, scratch } from "./cli.ts";

const CONSUMER = `
import { analyze, renderText, type Report } from "ksbundle";
import { builtinSignatures, match } from "ksbundle/matcher";
import { parse } from "ksbundle/parser";

const text = "NAME READY STATUS RESTARTS AGE\\nweb-0 0/1 CrashLoopBackOff 9 3d\\n";
const { documents } = parse(text);
const [document] = documents;
if (document?.format !== "kubectl-get") throw new Error("no table");
const [object] = document.objects;
if (object?.kind !== "Pod") throw new Error("no pod");
const node: string | undefined = object.spec?.nodeName;
// @ts-expect-error A table has no records.
void document.records;

const report: Report = await analyze([{ name: "paste", content: text }]);
console.log(node, match(documents, builtinSignatures).findings[0]?.signature, renderText(report).includes("web-0"));
`;

/** npm as a user runs it, without the settings that pnpm passes to its scripts. */
export function npm(words, cwd) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("npm_")));
  return execFileSync("npm", [...words, "--no-audit", "--no-fund", "--loglevel=error"], { cwd, env, encoding: "utf8" });
}

/** Installs the package into a new project, then uses the command, the entry points, their types and the examples. */
export function expectInstallToWork(...installWords) {
  const project = scratch({ "package.json": '{ "type": "module" }' });
  npm(["install", ...installWords], project);
  const run = (words, input) => {
    const { stdout, stderr } = spawnSync(process.execPath, words, { cwd: project, input, encoding: "utf8" });
    return stdout + stderr;
  };

  expect(
    run(["node_modules/.bin/ksbundle", "analyze", join(ROOT, "bundles/master-down"), "--format", "html"]),
  ).toContain("etcd.peer-unreachable");

  writeFileSync(join(project, "consumer.ts"), CONSUMER);
  expect(
    run([
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "consumer.ts",
    ]),
  ).toBe("");
  expect(run(["consumer.js"])).toBe("undefined workload.crash-loop true\n");

  cpSync(join(ROOT, "examples"), join(project, "examples"), { recursive: true });
  expect(run(["examples/restarts.js"], "NAME READY STATUS RESTARTS AGE\nweb-0 1/1 Running 4 (2d ago) 3d\n")).toBe(
    "line 2: web-0 restarted 4×\n",
  );
  expect(
    run(
      ["examples/own-signatures.js", "examples/pack/licence-expired.yaml"],
      "licence check failed: expired on 2025-02-28\n",
    ),
  ).toBe(
    "billing.licence-expired, line 1: The billing service exits at start because its licence ended on 2025-02-28.\n",
  );
}
