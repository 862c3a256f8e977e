// A name on disk is bytes, in GBK on older Chinese systems. Node reads it as UTF-8, and then cannot open it.
import { decodeText, LocalizedError } from "@ksbundle/text";
import type { Dirent } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, sep } from "node:path";
import { isLitter } from "../paths.ts";

const LOST_BYTE = "\ufffd";
const SEPARATOR = Buffer.from(sep);

export interface Listed {
  /** Within the folder, readable. */
  name: string;
  path: Buffer;
  dirent: Pick<Dirent, "isFile" | "isDirectory">;
}

/** The bytes of a typed path. Where decoding lost some, the one name on disk that decodes alike has them. */
export async function rawPath(path: string): Promise<Buffer> {
  if (!path.includes(LOST_BYTE)) return Buffer.from(path);
  const folder = await rawPath(dirname(path));
  const names = await readdir(folder, { encoding: "buffer" });
  const [name, other] = names.filter((each) => each.toString() === basename(path));
  if (other)
    throw new LocalizedError({
      en: "several names that are not UTF-8 look like this one; name their folder instead",
      zh: "有多个非 UTF-8 的文件名与它相似；请改为指定其所在目录",
    });
  return Buffer.concat([folder, SEPARATOR, name ?? Buffer.from(basename(path))]);
}

/** All that is below a folder, or just over `most` of it. Links are not followed, and a closed folder lists as empty. */
export async function listBelow(folder: Buffer, most = Infinity): Promise<Listed[]> {
  const found: Listed[] = [];
  const waiting = [{ name: "", path: folder }];
  for (let parent; found.length <= most && (parent = waiting.pop());) {
    const dirents = await readdir(parent.path, { withFileTypes: true, encoding: "buffer" }).catch(() => []);
    for (const dirent of dirents) {
      const name = parent.name + decodeText(dirent.name);
      const path = Buffer.concat([parent.path, SEPARATOR, dirent.name]);
      found.push({ name, path, dirent });
      if (dirent.isDirectory() && !isLitter(name)) waiting.push({ name: `${name}/`, path });
    }
  }
  return found;
}
