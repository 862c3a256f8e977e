import type { Signature } from "@ksbundle/matcher";
import { loadBuiltinSignatures } from "@ksbundle/matcher/packs";
import fastGlob from "fast-glob";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../packages/signatures/src/", import.meta.url));

/** Turns the built-in YAML files into one module, since reading them at each start would take 200 ms. */
export default function compileSignatures(): void {
  const files = fastGlob.sync("*/*.yaml", { cwd: SOURCE }).sort();
  const signatures = files.map(readSignature);
  const imports = files.map((file) => file.replace(/\.yaml$/, ".ts")).filter((file) => existsSync(SOURCE + file));

  const module = `import type { BuiltinSignature } from "@ksbundle/matcher";
${imports.map((file, index) => `import * as code${index} from "./${file}";`).join("\n")}

const code: Record<string, Partial<BuiltinSignature> | undefined> = {
${imports.map((file, index) => `  "${idOf(file)}": code${index},`).join("\n")}
};

const data = JSON.parse(${JSON.stringify(JSON.stringify(signatures))}) as BuiltinSignature[];

export const compiled = data.map((signature): BuiltinSignature => ({ ...signature, ...code[signature.id] }));
`;
  // Renamed into place, so that a test that is running never imports half of it.
  const draft = `${SOURCE}${process.pid}.generated.draft`;
  writeFileSync(draft, module);
  renameSync(draft, `${SOURCE}compiled.generated.ts`);
}

function idOf(file: string): string {
  return file.replace(/\.\w+$/, "").replace("/", ".");
}

function readSignature(file: string): Signature {
  const [signature] = loadBuiltinSignatures(readFileSync(SOURCE + file, "utf8"), file);
  if (signature?.id !== idOf(file)) throw new Error(`${file}: the id must be ${idOf(file)}`);
  return signature;
}
