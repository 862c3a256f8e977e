import { describeFileError } from "@ksbundle/bundle/node";
import { formatMap, MapError, newMap, parseMap, type PseudonymMap } from "@ksbundle/pseudonyms";
import { decodeText } from "@ksbundle/text";
import { access, constants, readFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { behindLinks, type Output } from "../output/check.ts";
import { cannotWrite, writeWhole } from "../output/draft.ts";

const LARGEST_MAP = 256 * 1024 * 1024;

export interface MapFile {
  map: PseudonymMap;
  save(extended: PseudonymMap, signal?: AbortSignal): Promise<void>;
}

/** Reads a map that must be there. */
export async function readMap(name: string): Promise<PseudonymMap> {
  const text = await textOf(name);
  if (text === undefined) throw new MapError(name, { en: "no such file or directory", zh: "没有该文件或目录" });
  return parseMap(text, name);
}

/** Reads a map, or begins one. Whatever would stop it from being saved is refused now. */
export async function openMap(name: string, copy: Output): Promise<MapFile> {
  const realPath = await writablePath(name);
  if (realPath === copy.realPath)
    throw new MapError(name, {
      en: "is also the output; the map must stay at the site",
      zh: "同时也是输出文件；映射表必须留在现场",
    });
  const text = await textOf(name);
  return {
    map: text ? parseMap(text, name) : newMap(),
    // Without `older` it does not inherit a mode that others can read.
    save: (extended, signal) =>
      writeWhole({ name, realPath, type: "file", members: [] }, { modeIfNew: 0o600, signal }, async ({ stream }) => {
        if ((await textOf(name)) !== text)
          throw new MapError(name, {
            en: "was changed by another run; nothing was written, so run this again",
            zh: "已被另一次运行修改；未写入任何内容，请重新运行",
          });
        stream.end(formatMap(extended));
      }),
  };
}

async function writablePath(name: string): Promise<string> {
  try {
    const realPath = await behindLinks(name);
    await access(dirname(realPath), constants.W_OK);
    return realPath;
  } catch (error) {
    throw cannotWrite(name, error);
  }
}

async function textOf(name: string): Promise<string | undefined> {
  try {
    const stats = await stat(name);
    // Such a text is no map, and is refused as that.
    return stats.isFile() && stats.size <= LARGEST_MAP ? decodeText(await readFile(name)) : "?";
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw new MapError(name, describeFileError(error));
  }
}
