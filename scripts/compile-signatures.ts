import { loadBuiltinSignatures } from "@ksbundle/matcher/packs";
import fastGlob from "fast-glob";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../packages/signatures/src/", import.meta.url));

/** Turns the built-in YAML files into one module, since reading them at each start would take 200 ms. */
export default function compileSignatures(): void {
  const imports: string[] = [];
  const entries = fastGlob
    .sync("*/*.yaml", { cwd: SOURCE })
    .sort()
    .flatMap((file) => {
      const code = file.replace(/\.yaml$/, ".ts");
      try {
        const [signature] = loadBuiltinSignatures(readFileSync(SOURCE + file, "utf8"), file);
        const id = file.replace("/", ".").replace(/\.yaml$/, "");
        if (signature?.id !== id) throw new Error(`${file}: the id must be ${id}`);
        if (existsSync(SOURCE + code)) imports.push(code);
        return [signature];
      } catch (error) {
        console.error(`SKIPPED ${String(error)}`);
        return [];
      }
    });

  const module = `import type { BuiltinSignature } from "@ksbundle/matcher";
${imports.map((file, index) => `import * as code${index} from "./${file}";`).join("\n")}

const code: Record<string, Partial<BuiltinSignature> | undefined> = {
${imports.map((file, index) => `  "${file.replace("/", ".").replace(/\.ts$/, "")}": code${index},`).join("\n")}
};

const data = JSON.parse(${JSON.stringify(JSON.stringify(entries))}) as BuiltinSignature[];

export const compiled = data.map((signature): BuiltinSignature => ({ ...signature, ...code[signature.id] }));
`;
  const draft = `${SOURCE}${process.pid}.generated.draft`;
  writeFileSync(draft, module);
  renameSync(draft, `${SOURCE}compiled.generated.ts`);
}
