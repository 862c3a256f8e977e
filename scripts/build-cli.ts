// The command is one file, of which a run needs little. So its code is cut into parts, and each is stored as a
// comment, which Node.js skips far faster than code; `packages/cli/src/launcher/` compiles those that are used.
import { build, transform, type BuildOptions, type Plugin } from "esbuild";
import { chmod, mkdir, readFile, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { basename, dirname } from "node:path";
import { setFlagsFromString } from "node:v8";
import { rollup } from "rollup";
import { bytecodeName, compilePart, DEFERRED, MAIN } from "../packages/cli/src/launcher/parts.ts";

type Parts = Record<string, string>;

const COMMON = { bundle: true, platform: "node", target: "node20", logLevel: "warning", write: false } as const;
/** Synchronous code imports these, and seldom calls them. Each becomes a part that loads at its first use. */
const SELDOM_USED = /^(js-yaml|re2js)$|\.generated\.json$/;

export async function buildCli(outFile: string, version: string): Promise<void> {
  const comments: Parts = {};
  for (const [name, text] of Object.entries(await cutIntoParts(version))) {
    const code = name.endsWith(".json") ? undefined : await minify(text);
    comments[name] = asComment(code === undefined ? text : JSON.stringify(code));
    if (name === MAIN && code) comments[bytecodeName()] = bytecodeOf(code);
  }
  const stored = Object.entries(comments).map(([name, comment]) => `${JSON.stringify(name)}() {/*${comment}*/},\n`);
  const launcher = await bundle({ entryPoints: ["packages/cli/src/launcher/index.ts"], format: "esm" });
  await mkdir(dirname(outFile), { recursive: true });
  await writeFile(outFile, `#!/usr/bin/env node\nconst STORED_PARTS = {\n${stored.join("")}};\n${launcher}`);
  await chmod(outFile, 0o755);
}

async function cutIntoParts(version: string): Promise<Parts> {
  const deferred = new Map<string, string>();
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ["packages/cli/src/main.ts"],
    format: "esm",
    splitting: true,
    outdir: "parts",
    alias: { "string-width": "./packages/cli/src/help-width.ts" },
    plugins: [deferImports(deferred)],
    loader: { ".sh": "text" },
    define: { KSBUNDLE_VERSION: JSON.stringify(version), "import.meta.url": "commandUrl" },
  });
  const parts = await toCommonJs(
    Object.fromEntries(outputFiles.map(({ path, text }) => [`./${basename(path)}`, text])),
  );
  for (const [name, path] of deferred) {
    parts[name] = await (name.endsWith(".json")
      ? readFile(path, "utf8")
      : bundle({ entryPoints: [path], format: "cjs" }));
  }
  return parts;
}

/** Marks the imports of deferred modules and of Node's own, and notes in `found` where the former are. */
function deferImports(found: Map<string, string>): Plugin {
  return {
    name: "defer-imports",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind, resolveDir }) => {
        if (kind !== "import-statement") return undefined;
        if (SELDOM_USED.test(path)) found.set(path, path.startsWith(".") ? `${resolveDir}/${path}` : path);
        return found.has(path) || isBuiltin(path) ? { path: DEFERRED + path, external: true } : undefined;
      });
    },
  };
}

/** esbuild splits only ES modules, which cannot be loaded from memory. Rollup also joins those that load together. */
async function toCommonJs(modules: Parts): Promise<Parts> {
  const graph = await rollup({
    input: MAIN,
    external: (name) => !(name in modules),
    makeAbsoluteExternalsRelative: false,
    treeshake: false,
    preserveEntrySignatures: false,
    plugins: [{ name: "from-memory", resolveId: (name) => name, load: (name) => modules[name] }],
  });
  const { output } = await graph.generate({ format: "cjs", exports: "named", generatedCode: "es2015" });
  await graph.close();
  return Object.fromEntries(
    output.flatMap((file) => (file.type === "chunk" ? [[`./${file.fileName}`, file.code]] : [])),
  );
}

async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...options, ...COMMON });
  return outputFiles.map(({ text }) => text).join("");
}

async function minify(code: string): Promise<string> {
  return (await transform(code, { minify: true, format: "cjs", target: COMMON.target })).code;
}

function bytecodeOf(code: string): string {
  // V8 would compile a function only at its first call, and so leave it out.
  setFlagsFromString("--no-lazy");
  const script = compilePart(MAIN, code);
  setFlagsFromString("--lazy");
  return script.createCachedData().toString("base64");
}

/** The same JSON, spelt so that it cannot end a comment. It is all ASCII, since one other character would slow reading the whole file. */
function asComment(json: string): string {
  return json
    .replaceAll("*/", "*\\/")
    .replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
