import type { BuildOptions } from "esbuild";
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { THEME } from "@ksbundle/report";
import { bundle } from "./bundle.ts";

const SOURCE = "packages/page/src";

/** Writes the page as one file, with its style sheet, its script and that script's worker inside. */
export async function buildPage(outFile: string, version: string): Promise<void> {
  // Without the condition, a Markdown library takes the build that needs a document.
  const worker = await bundleEntry("worker/main.ts", { conditions: ["worker"] });
  const define = { WORKER_SOURCE: JSON.stringify(worker), KSBUNDLE_VERSION: JSON.stringify(version) };
  const main = await bundleEntry("main.tsx", { define });
  // esbuild escapes `</script`; the start of a comment would change how HTML finds that end, too.
  const script = main.replaceAll("<!--", "\\x3c!--");
  const sheets = await bundleEntry("styles/index.css");
  const parts: Record<string, string> = {
    policy: policyFor(script),
    style: `<style>${THEME}${sheets}</style>`,
    script: `<script>${script}</script>`,
  };
  const template = await readFile(`${SOURCE}/page.html`, "utf8");
  await mkdir(dirname(outFile), { recursive: true });
  await writeFile(
    outFile,
    template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole),
  );
}

function bundleEntry(entry: string, options: BuildOptions = {}): Promise<string> {
  return bundle({
    ...options,
    entryPoints: [`${SOURCE}/${entry}`],
    format: "iife",
    target: ["chrome109", "firefox115", "safari16.4"],
    loader: { ".sh": "text" },
    minify: true,
  });
}

/** Only this script runs, and nothing is fetched. The worker inherits the policy; its xz decoder is WebAssembly. */
function policyFor(script: string): string {
  return [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
