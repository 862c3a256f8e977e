import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

/** Rolls the types of the entry points into files that import nothing from outside the package. */
export async function buildDeclarations(entryPoints: readonly string[], folder: string): Promise<void> {
  const bundle = await rollup({
    input: Object.fromEntries(entryPoints.map((name) => [name, `packages/analyzer/src/entries/${name}.ts`])),
    plugins: [dts({ tsconfig: "tsconfig.json" })],
    onwarn(warning, warn) {
      if (warning.code !== "CIRCULAR_DEPENDENCY" && warning.code !== "UNUSED_EXTERNAL_IMPORT") warn(warning);
    },
    treeshake: { moduleSideEffects: false },
  });
  await bundle.write({
    dir: folder,
    entryFileNames: "[name].d.ts",
    chunkFileNames: "shared-[name].d.ts",
    minifyInternalExports: false,
  });
  await bundle.close();
}
