import type { FileSource, FolderFile, Source } from "../protocol.ts";

type DroppedItem = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };

export function fromFile(file: File): FileSource {
  return { name: file.name, content: file };
}

/** A folder chooser gives all the files in the folder, each with a path that starts at its name. */
export function fromFolderChoice(chosen: readonly File[]): Source[] {
  const name = chosen[0]?.webkitRelativePath.split("/")[0];
  if (name === undefined) return [];
  const files = chosen.map((content) => ({ path: content.webkitRelativePath.slice(name.length + 1), content }));
  return [{ name, files }];
}

/** Must be called within the drop event, since the browser empties the transfer when that ends. */
export async function fromDrop(transfer: DataTransfer): Promise<Source[]> {
  const dropped = [...transfer.items].filter(({ kind }) => kind === "file");
  return (await Promise.all(dropped.map(fromItem))).flat();
}

async function fromItem(item: DroppedItem): Promise<Source[]> {
  const entry = item.webkitGetAsEntry();
  if (!entry || !isFolder(entry)) {
    const file = item.getAsFile();
    return file ? [fromFile(file)] : [];
  }
  const handle = item.getAsFileSystemHandle?.().catch(() => null);
  try {
    return [{ name: entry.name, files: await listEntry(entry, "") }];
  } catch (error) {
    // Chromium lists no entries for a page that is opened from disk. Its handles work, but hide names that Windows forbids.
    const folder = await handle;
    if (!(folder instanceof FileSystemDirectoryHandle)) throw error;
    return [{ name: entry.name, files: await listHandle(folder, ""), isFiltered: true }];
  }
}

async function listHandle(folder: FileSystemDirectoryHandle, prefix: string): Promise<FolderFile[]> {
  const found: FolderFile[][] = [];
  for await (const handle of folder.values()) {
    const path = prefix + handle.name;
    if (handle instanceof FileSystemDirectoryHandle) found.push(await listHandle(handle, `${path}/`));
    else if (handle instanceof FileSystemFileHandle) found.push([{ path, content: await handle.getFile() }]);
  }
  return found.flat();
}

async function listEntry(folder: FileSystemDirectoryEntry, prefix: string): Promise<FolderFile[]> {
  const reader = folder.createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  const found: FolderFile[][] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch) {
      const path = prefix + entry.name;
      if (isFolder(entry)) found.push(await listEntry(entry, `${path}/`));
      else if (isFile(entry)) found.push([{ path, content: await new Promise<File>(entry.file.bind(entry)) }]);
    }
  }
  return found.flat();
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}
