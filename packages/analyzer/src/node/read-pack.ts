import { BundleError } from "@ksbundle/bundle";
import { describeFileError } from "@ksbundle/bundle/node";
import { SignatureError, type Signature } from "@ksbundle/matcher";
import type { OnSlip } from "@ksbundle/matcher/packs";
import { decodeText } from "@ksbundle/parser";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";

/** Reads packs, each a YAML file or a folder of them. */
export async function readPacks(paths: readonly string[], onSlip?: OnSlip): Promise<Signature[]> {
  if (paths.length === 0) return [];
  const { loadSignatures } = await import("@ksbundle/matcher/packs");
  const files = new Map<string, string>();
  const signatures: Signature[] = [];
  for (const file of new Set((await Promise.all(paths.map(yamlFilesIn))).flat())) {
    const text = decodeText(await readFile(file).catch(cannotRead(file)));
    for (const signature of loadSignatures(text, file, onSlip)) {
      const first = files.get(signature.id);
      const line = text.slice(0, text.lastIndexOf(signature.id)).split("\n").length;
      if (first)
        throw new SignatureError(file, line, {
          en: `${signature.id} is already defined in ${first}`,
          zh: `${signature.id} 已在 ${first} 中定义`,
        });
      files.set(signature.id, file);
      signatures.push(signature);
    }
  }
  return signatures;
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
