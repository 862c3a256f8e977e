import { fstatSync, type Stats } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { BundleError } from "@ksbundle/bundle";

/** Refuses an output that would change the input, under whatever name, or replace what is not a file. */
export async function checkOutputPath(inputPath: string, outputPath: string): Promise<void> {
  const input = inputPath === "-" ? fstatSync(0) : await stat(inputPath);
  const isInput = (other: Stats) => other.dev === input.dev && other.ino === input.ino;

  const existing = await stat(outputPath).catch(() => undefined);
  if (existing && isInput(existing)) throw new BundleError(outputPath, "is the input; choose another --output");
  if (existing && !existing.isFile()) throw new BundleError(outputPath, "is not a file; choose another --output");

  for (let folder = await realpath(dirname(outputPath)); ; folder = dirname(folder)) {
    if (isInput(await stat(folder))) throw new BundleError(outputPath, "is inside the input; choose another --output");
    if (folder === dirname(folder)) return;
  }
}
