import { build } from "esbuild";
import { parseArgs } from "node:util";
import compileSignatures from "./compile-signatures.ts";

const { values } = parseArgs({
  options: { out: { type: "string", default: "dist" }, "cli-only": { type: "boolean" } },
});

compileSignatures();
await build({
  entryPoints: ["packages/cli/src/main.ts"],
  outfile: `${values.out}/ksbundle.mjs`,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  loader: { ".sh": "text" },
  banner: {
    js: '#!/usr/bin/env node\nimport { createRequire as nodeCreateRequire } from "node:module"; const require = nodeCreateRequire(import.meta.url);',
  },
});
