import { build, type BuildOptions, type Plugin } from "esbuild";
import { chmod, copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { parseArgs } from "node:util";
import compileSignatures from "./compile-signatures.ts";

const ENTRY_POINTS = ["index", "parser", "matcher"];
// tar-stream and fast-glob are CommonJS, and call `require` for Node's own modules.
const PROVIDE_REQUIRE =
  'import { createRequire as nodeCreateRequire } from "node:module";\nconst require = nodeCreateRequire(import.meta.url);';

const { values: flags } = parseArgs({
  options: { out: { type: "string", default: "dist" }, "cli-only": { type: "boolean" } },
});
const { version } = JSON.parse(await readFile("package.json", "utf8")) as { version: string };
const shared: BuildOptions = { bundle: true, format: "esm", target: "node20", logLevel: "warning" };

/** An import of Node's own modules is loaded at start, whoever needs it; `require` waits for the code that does. */
const requireBuiltins: Plugin = {
  name: "require-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[a-z_:/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind === "import-statement" ? { path, namespace: "builtin" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

async function buildCli(): Promise<void> {
  const outfile = `${flags.out}/ksbundle.mjs`;
  await build({
    ...shared,
    entryPoints: ["packages/cli/src/main.ts"],
    outfile,
    platform: "node",
    minify: !flags["cli-only"],
    alias: { "string-width": "./packages/cli/src/help-width.ts" },
    plugins: [requireBuiltins],
    loader: { ".sh": "text" },
    define: { KSBUNDLE_VERSION: JSON.stringify(version) },
    banner: { js: `#!/usr/bin/env node\n${PROVIDE_REQUIRE}` },
  });
  await chmod(outfile, 0o755);
}

/** Each entry point is one file, so that the pure ones bring no Node.js import along. */
async function buildLibrary(name: string): Promise<void> {
  await build({
    ...shared,
    entryPoints: [`packages/analyzer/src/entries/${name}.ts`],
    outfile: `${flags.out}/lib/${name}.js`,
    ...(name === "index" ? { platform: "node", banner: { js: PROVIDE_REQUIRE } } : { platform: "browser" }),
  });
}

compileSignatures();
if (flags["cli-only"]) await buildCli();
else {
  const [{ buildDeclarations }, { buildPage }, { buildSchemas }] = await Promise.all([
    import("./build-declarations.ts"),
    import("./build-page.ts"),
    import("./build-schemas.ts"),
  ]);
  await rm(`${flags.out}/lib`, { recursive: true, force: true });
  await Promise.all([buildCli(), buildPage(`${flags.out}/ksbundle.html`, version), ...ENTRY_POINTS.map(buildLibrary)]);
  await copyFile("packages/collector/src/ksbundle-collect.sh", `${flags.out}/ksbundle-collect.sh`);
  await chmod(`${flags.out}/ksbundle-collect.sh`, 0o755);
  await buildDeclarations(ENTRY_POINTS, `${flags.out}/lib`);
  for (const [name, schema] of Object.entries(buildSchemas())) {
    await writeFile(`${flags.out}/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
}
