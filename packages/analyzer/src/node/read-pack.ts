import { BundleError } from "@ksbundle/bundle";
import { describeFileError } from "@ksbundle/bundle/node";
import type { Signature } from "@ksbundle/matcher";
import type { OnSlip } from "@ksbundle/matcher/packs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { loadPacks } from "../packs.ts";

/** Reads packs, each a YAML file or a folder of them. */
export async function readPacks(paths: readonly string[], onSlip?: OnSlip): Promise<Signature[]> {
  const files = [];
  for (const name of new Set((await Promise.all(paths.map(yamlFilesIn))).flat())) {
    files.push({ name, bytes: await readFile(name).catch(cannotRead(name)) });
  }
  return loadPacks(files, onSlip);
}

async function yamlFilesIn(path: string): Promise<string[]> {
  if (!(await stat(path).catch(cannotRead(path))).isDirectory()) return [path];
  const names = await readdir(path, { recursive: true }).catch(cannotRead(path));
  const files = names.filter((name) => /\.ya?ml$/i.test(name) && !/(?:^|[\\/])\./.test(name)).sort();
  if (files.length === 0)
    throw new BundleError(path, { en: "the folder holds no .yaml file", zh: "目录中没有 .yaml 文件" });
  return files.map((name) => join(path, name));
}

function cannotRead(path: string) {
  return (error: unknown): never => {
    const { en, zh } = describeFileError(error);
    throw new BundleError(path, { en: `cannot read signatures: ${en}`, zh: `无法读取故障特征：${zh}` });
  };
}
