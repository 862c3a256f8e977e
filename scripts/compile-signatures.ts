import type { Signature } from "@ksbundle/matcher";
import { loadBuiltinSignatures } from "@ksbundle/matcher/packs";
import fastGlob from "fast-glob";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { writeGenerated } from "./generated.ts";
import { sitesByFix } from "./lab-scenarios.ts";
import { withSharedSteps } from "./shared-steps.ts";

const SOURCE = fileURLToPath(new URL("../packages/signatures/src/", import.meta.url));

/** Turns the built-in YAML files into one JSON file, and a module that imports it and the code beside them. */
export default function compileSignatures(): void {
  const files = fastGlob.sync("*/*.yaml", { cwd: SOURCE }).sort();
  const withCode = files.map((file) => file.replace(/\.yaml$/, ".ts")).filter((file) => existsSync(SOURCE + file));
  const sites = sitesByFix();
  const signatures = files.map(readSignature).map((each) => ({ ...each, fixRunOn: sites.get(each.id) }));
  write("signatures.generated.json", JSON.stringify(signatures, null, 2));
  write("compiled.generated.ts", moduleOf(withCode));
}

function moduleOf(withCode: string[]): string {
  return `import type { BuiltinSignature } from "@ksbundle/matcher";
import data from "./signatures.generated.json";
${withCode.map((file, index) => `import code${index} from "./${file}";`).join("\n")}

export const signatures = data as unknown as BuiltinSignature[];

export const codeById: Partial<Record<string, Partial<BuiltinSignature>>> = {
${withCode.map((file, index) => `  "${idOf(file)}": { stateChecks: [code${index}].flat() },`).join("\n")}
};
`;
}

function write(name: string, text: string): void {
  writeGenerated(pathToFileURL(SOURCE + name), text);
}

function idOf(file: string): string {
  return file.replace(/\.\w+$/, "").replace("/", ".");
}

function readSignature(file: string): Signature {
  const [signature] = loadBuiltinSignatures(readFileSync(SOURCE + file, "utf8"), file, withSharedSteps);
  if (signature?.id !== idOf(file)) throw new Error(`${file}: the id must be ${idOf(file)}`);
  return signature;
}
