const LITTER = /(^|[/\\])(__MACOSX([/\\]|$)|(\._[^/\\]*|\.DS_Store|Thumbs\.db|desktop\.ini)$)/;

/** What macOS and Windows leave in folders and archives. */
export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

/** Joins with `/`. No name can lead out of the folder, or start at the root. */
export function joinPath(folder: string, name: string): string {
  const parts = name.split(/[/\\]/).filter((part) => part !== "" && part !== "." && part !== "..");
  return (folder ? [folder, ...parts] : parts).join("/") || "unnamed";
}

export function baseName(path: string): string {
  return path.split(/[/\\]/).findLast((part) => part !== "") ?? path;
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
