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

test("the public API is the one in docs/api.txt; `./run test -u` accepts a change", async () => {
  const files = readdirSync(LIBRARY).filter((file) => file.endsWith(".d.ts"));
  const declarations = files.map((file) => `// ${file}\n${readFileSync(join(LIBRARY, file), "utf8")}`).join("\n");
  const withoutComments = declarations.replace(/^ *\/\*\*[^]*?\*\/\n/gm, "");
  expect(withoutComments).not.toMatch(/[:<|] ?any\b/);
  await expect(withoutComments).toMatchFileSnapshot("../docs/api.txt");
});
