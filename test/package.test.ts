import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "./support/cli.ts";
import { expectInstallToWork, npm } from "./support/installed.ts";

const LIBRARY = join(ROOT, "dist/lib");

test("the packed tarball installs and works with no network", { timeout: 180_000 }, () => {
  // A copy without scripts, since packing the checkout would rebuild dist/ under the other tests.
  const manifest = { ...JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")), scripts: undefined };
  const copy = scratch({ "package.json": JSON.stringify(manifest) });
  cpSync(join(ROOT, "dist"), join(copy, "dist"), { recursive: true });
  expectInstallToWork("--offline", join(copy, npm(["pack"], copy).trim()));
});

test.each(["parser.js", "matcher.js"])("%s imports nothing, so it runs in a browser", (file) => {
  expect(readFileSync(join(LIBRARY, file), "utf8")).not.toMatch(/^import |\bimport\("|\brequire\("node:/m);
});

test.each([
  ["ksbundle.mjs", ["yargs", "js-yaml", "@zip.js/zip.js"]],
  ["ksbundle.html", ["js-yaml", "@zip.js/zip.js"]],
  ["lib/parser.js", ["js-yaml"]],
])("%s carries the licences of its libraries", (file, libraries) => {
  const text = readFileSync(join(ROOT, "dist", file), "utf8");
  for (const name of libraries) expect(text).toContain(`== ${name} `);
  expect(text).toContain("Permission is hereby granted");
});

test("the example of a bundle's objects lists the requests on each node", () => {
  const item = (kind, name, fields) => ({ apiVersion: "v1", kind, metadata: { name }, ...fields });
  const pod = (name, phase) =>
    item("Pod", name, {
      spec: { nodeName: "n1", containers: [{ name, resources: { requests: { cpu: "250m", memory: "1Gi" } } }] },
      status: { phase },
    });
  const node = item("Node", "n1", { status: { allocatable: { cpu: "4", memory: "8Gi" } } });
  const items = [node, pod("a", "Running"), pod("b", "Running"), pod("c", "Succeeded")];
  const folder = scratch({ "objects.json": JSON.stringify({ kind: "List", items }) });
  const { stdout } = spawnSync(process.execPath, [join(ROOT, "examples/requests.js"), folder], { encoding: "utf8" });
  expect(stdout).toBe("n1: 500 of 4000 millicores, 2048 of 8192 MiB\n");
});

test("the public API is the one in docs/api.txt; `./run test -u` accepts a change", async () => {
  const files = readdirSync(LIBRARY).filter((file) => file.endsWith(".d.ts"));
  const declarations = files.map((file) => `// ${file}\n${readFileSync(join(LIBRARY, file), "utf8")}`).join("\n");
  const withoutComments = declarations.replace(/^ *\/\*\*[^]*?\*\/\n/gm, "");
  expect(withoutComments).not.toMatch(/[:<|] ?any\b/);
  await expect(withoutComments).toMatchFileSnapshot("../docs/api.txt");
});
