import type { BuildOptions } from "esbuild";
import { chmod, copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import assembleCollector from "./assemble-collector.ts";
import { buildDeclarations } from "./build-declarations.ts";
import { buildPage } from "./build-page.ts";
import { buildSchemas } from "./build-schemas.ts";
import { bundle } from "./bundle.ts";
import compileSignatures from "./compile-signatures.ts";

const ENTRY_POINTS = ["index", "parser", "matcher"];
// fast-glob is CommonJS, and calls `require` for Node's own modules.
const PROVIDE_REQUIRE =
  'import { createRequire as nodeCreateRequire } from "node:module";\nconst require = nodeCreateRequire(import.meta.url);';

const { version } = JSON.parse(await readFile("package.json", "utf8")) as { version: string };

// Nothing is minified: a site may have to read a program before it runs there.
const COMMON: BuildOptions = { format: "esm", target: "node20" };

async function build({ outfile, ...options }: BuildOptions & { outfile: string }): Promise<void> {
  const script = await bundle(options);
  await mkdir(dirname(outfile), { recursive: true });
  await writeFile(outfile, script);
}

async function buildCli(): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: ["packages/cli/src/main.ts"],
    outfile: "dist/ksbundle.mjs",
    platform: "node",
    banner: { js: `#!/usr/bin/env node\n${PROVIDE_REQUIRE}` },
    loader: { ".sh": "text" },
    // yargs lays out its help on every run, and this library's tables of emoji cost a tenth of a short one.
    alias: { "string-width": "./packages/cli/src/string-width.ts" },
    define: { KSBUNDLE_VERSION: JSON.stringify(version) },
  });
  await chmod("dist/ksbundle.mjs", 0o755);
}

/** Each entry point is one file, so that the pure ones bring no Node.js import along. */
async function buildLibrary(name: string): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: [`packages/analyzer/src/entries/${name}.ts`],
    outfile: `dist/lib/${name}.js`,
    ...(name === "index" ? { platform: "node", banner: { js: PROVIDE_REQUIRE } } : { platform: "browser" }),
  });
}

compileSignatures();
assembleCollector();
await rm("dist/lib", { recursive: true, force: true });
await Promise.all([buildCli(), buildPage("dist/ksbundle.html", version), ...ENTRY_POINTS.map(buildLibrary)]);
await copyFile("packages/collector/src/ksbundle-collect.generated.sh", "dist/ksbundle-collect.sh");
await chmod("dist/ksbundle-collect.sh", 0o755);
await buildDeclarations(ENTRY_POINTS, "dist/lib");
for (const [name, schema] of Object.entries(buildSchemas())) {
  await writeFile(`dist/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}
