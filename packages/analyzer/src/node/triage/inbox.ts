import { BundleError, isLitter, type BundleInput } from "@ksbundle/bundle";
import { describeFileError, listBelow, openListed, rawPath, type Listed } from "@ksbundle/bundle/node";
import { append, compareText, isDefined } from "@ksbundle/cluster";
import type { Localized } from "@ksbundle/text";
import { access, constants, stat } from "node:fs/promises";
import { ARCHIVE, foldersAbove, LOOSE_LAYOUT, outermost, rootOf } from "../../triage/roots.ts";
import { digestOf, ownFilesAmong } from "./desk.ts";

/** A file of the inbox, or an unpacked bundle. It is plain data, for a worker to open. */
export interface Item {
  /** Its path within the inbox. */
  name: string;
  isFolder: boolean;
  /** Their paths are bytes, one a character, since names on disk need not be UTF-8. */
  files: { name: string; path: string }[];
}

export interface Inbox {
  items: Item[];
  unreadable: { input: string; cause: Localized }[];
  links: string[];
}

/** Finds the bundles and pastes below a folder, and passes over what a triage has written there. */
export async function scanInbox(folder: string): Promise<Inbox> {
  const listed = await listBelow(await checkedFolder(folder));
  const isOwn = ownFilesAmong(listed.map(({ name }) => name));
  const found = listed.filter(({ name }) => !isLitter(name) && !isOwn(name));
  const files = found.filter(({ dirent }) => !dirent.isDirectory());
  const votes = new Map(files.map(({ name }) => [name, rootOf(name)]));
  const roots = new Map(outermost([...votes.values()].filter(isDefined)).map((root) => [root.folder, root]));

  const inbox: Inbox = { items: [], unreadable: [], links: [] };
  const bundles = new Map<string, Listed[]>();
  for (const file of files) {
    const root = foldersAbove(file.name)
      .map((above) => roots.get(above))
      .find(isDefined);
    const isLoose = root?.layout === LOOSE_LAYOUT;
    // At the top, or among loose files, an archive is a bundle of its own. At the top, so is each loose file.
    const standsAlone =
      !root || (root.folder === "" && isLoose) || ((root.folder === "" || isLoose) && ARCHIVE.test(file.name));
    if (!standsAlone) append(bundles, root.folder, file);
    else if (file.dirent.isFile() || (await isLinkedArchive(file))) inbox.items.push(itemOf(file.name, false, [file]));
    else inbox.links.push(file.name);
  }
  for (const [root, own] of bundles) {
    const members = own.filter(({ dirent }) => dirent.isFile());
    const within = members.map((file) => ({ ...file, name: file.name.slice(root ? root.length + 1 : 0) }));
    inbox.items.push(itemOf(root || ".", true, within));
  }
  for (const { name, path } of found.filter(({ dirent }) => dirent.isDirectory())) {
    await access(path, constants.R_OK | constants.X_OK).catch((error: unknown) =>
      inbox.unreadable.push({ input: name, cause: describeFileError(error) }),
    );
  }
  inbox.items.sort((left, right) => compareText(left.name, right.name));
  return inbox;
}

export async function checkedFolder(folder: string): Promise<Buffer> {
  try {
    const path = await rawPath(folder);
    await access(path, constants.R_OK);
    if ((await stat(path)).isDirectory()) return path;
  } catch (error) {
    throw new BundleError(folder, describeFileError(error));
  }
  throw new BundleError(folder, {
    en: 'is not a folder; for one bundle, use "ksbundle analyze"',
    zh: "不是目录；分析单个诊断包请用“ksbundle analyze”",
  });
}

async function isLinkedArchive({ name, path }: Listed): Promise<boolean> {
  return ARCHIVE.test(name) && (await stat(path).catch(() => undefined))?.isFile() === true;
}

function itemOf(name: string, isFolder: boolean, files: readonly Pick<Listed, "name" | "path">[]): Item {
  return { name, isFolder, files: files.map((file) => ({ name: file.name, path: file.path.toString("latin1") })) };
}

export function openItem({ name, isFolder, files }: Item): Promise<BundleInput> {
  const listed = files.map((file) => ({ name: file.name, path: Buffer.from(file.path, "latin1") }));
  return openListed(name, isFolder ? listed : (listed[0]?.path ?? []));
}

/** It changes whenever a file of the item does, and costs no reading. */
export async function stampOf({ files }: Item): Promise<string> {
  const stamps: string[] = [];
  for (const { name, path } of files) {
    const stats = await stat(Buffer.from(path, "latin1")).catch(() => undefined);
    stamps.push([name, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join());
  }
  return digestOf(stamps.sort());
}
