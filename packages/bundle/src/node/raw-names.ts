// A name on disk is bytes, in GBK on older Chinese systems. Node reads it as UTF-8, and then cannot open it.
import { readdir as readdirBack, type Dirent } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import { basename, dirname, sep } from "node:path";
import type { FileSystemAdapter } from "fast-glob";
import { decodeLatin1Name } from "../archives/member.ts";

const LOST_BYTE = "\ufffd";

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
  if (other) throw new Error("several names that are not UTF-8 look like this one; name their folder instead");
  return Buffer.concat([folder, Buffer.from(sep), name ?? Buffer.from(basename(path))]);
}

/** Gives fast-glob names with one character for each byte. */
function readdirByBytes(path: string, _options: unknown, done: (error: Error | null, found?: object[]) => void): void {
  readdirBack(Buffer.from(path, "latin1"), { withFileTypes: true, encoding: "buffer" }, (error, found) => {
    if (error) done(error);
    else
      done(
        null,
        found.map((dirent) => Object.assign(dirent, { name: dirent.name.toString("latin1") })),
      );
  });
}

/** All that is below a folder. Links are not followed. */
export async function listBelow(folder: Buffer): Promise<Listed[]> {
  const { default: glob } = await import("fast-glob");
  const cwd = (await realpath(folder, { encoding: "buffer" })).toString("latin1");
  const fs = { readdir: readdirByBytes as FileSystemAdapter["readdir"] };
  const options = { cwd, fs, dot: true, onlyFiles: false, followSymbolicLinks: false, suppressErrors: true };
  const found = await glob("**", { ...options, objectMode: true, ignore: ["**/.git/**"] });
  return found.map(({ path, dirent }) => ({
    name: path.split("/").map(decodeLatin1Name).join("/"),
    path: Buffer.from(cwd + sep + path, "latin1"),
    dirent,
  }));
}
