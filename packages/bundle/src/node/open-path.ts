import { createReadStream } from "node:fs";
import { access, constants, open, readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { Bytes } from "../byte-reader.ts";
import { BundleError, Damage } from "../errors.ts";
import { MIB } from "../limits.ts";
import { readingOrder } from "../paths.ts";
import type { BundleInput, ByteInput, FolderInput, Problem } from "../types.ts";
import { describeFileError } from "./file-errors.ts";
import { gunzip } from "./gunzip.ts";
import { listBelow, type Listed, rawPath } from "./raw-names.ts";

/** Opens a file, a folder, a pipe, or `-` for standard input. Nothing is read or held open until it is iterated. */
export async function openPath(path: string): Promise<BundleInput> {
  if (path === "-") return { name: path, bytes: readStream(() => process.stdin), gunzip };
  try {
    const raw = await rawPath(path);
    const stats = await stat(raw);
    await access(raw, constants.R_OK);
    if (stats.isDirectory()) return folderInput(path, raw);
    // Files under /proc have content, but no size.
    if (stats.isFile() && stats.size > 0) return { ...fileInput(path, raw, stats.size), gunzip };
    return { name: path, bytes: readStream(() => createReadStream(raw)), gunzip };
  } catch (error) {
    throw new BundleError(path, describeFileError(error));
  }
}

/** Opens a file that a listing has found, or some of a folder's files as if they were all of it. */
export async function openListed(name: string, found: Buffer | Pick<Listed, "name" | "path">[]): Promise<BundleInput> {
  if (Array.isArray(found)) {
    const dirent = { isFile: () => true, isDirectory: () => false };
    const list = () => Promise.resolve(found.map((file) => ({ ...file, dirent })));
    return { name, files: filesIn(list), count: () => Promise.resolve(found.length), gunzip };
  }
  try {
    await access(found, constants.R_OK);
    return { ...fileInput(name, found, (await stat(found)).size), gunzip };
  } catch (error) {
    throw new BundleError(name, describeFileError(error));
  }
}

function folderInput(name: string, folder: Buffer): FolderInput {
  let listing: Promise<Listed[]> | undefined;
  const list = (most?: number) => (listing ??= listBelow(folder, most));
  const count = async (most: number) => (await list(most)).length;
  return { name, ownName: basename(resolve(name)), files: filesIn(list), count, gunzip };
}

/** Links are not followed, and pipes and devices are not opened. */
async function* filesIn(list: () => Promise<Listed[]>): AsyncGenerator<ByteInput | Problem> {
  const found = await list();
  found.sort((a, b) => readingOrder(a.name, b.name));
  for (const { name, path, dirent } of found) {
    try {
      if (dirent.isFile()) yield fileInput(name, path, (await stat(path)).size);
      else if (dirent.isDirectory()) await access(path, constants.R_OK | constants.X_OK);
    } catch (error) {
      yield { type: "problem", path: name, reason: "unreadable", detail: describeFileError(error) };
    }
  }
}

function fileInput(name: string, path: Buffer, size: number): ByteInput {
  return {
    name,
    size,
    bytes: readStream(() => (size < MIB ? readAtOnce(path) : createReadStream(path, { highWaterMark: MIB }))),
    async readAt(offset, length) {
      const file = await open(path);
      try {
        const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, offset);
        return buffer.subarray(0, bytesRead);
      } finally {
        await file.close();
      }
    },
  };
}

async function* readAtOnce(path: Buffer): Bytes {
  yield await readFile(path);
}

async function* readStream(openStream: () => Bytes): Bytes {
  try {
    yield* openStream();
  } catch (error) {
    throw new Damage("unreadable", describeFileError(error));
  }
}
