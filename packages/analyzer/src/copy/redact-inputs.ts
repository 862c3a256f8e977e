import { BundleError, type BundleInput, type Limits } from "@ksbundle/bundle";
import type { Outcome, PseudonymMap } from "@ksbundle/pseudonyms";
import type { Language } from "@ksbundle/text";
import type { Progress } from "../load.ts";
import { ArchiveWriter, type WriteBytes } from "./archive-writer.ts";
import { type Begin, cleanInput, type Listing } from "./clean-input.ts";
import { BlobSpool, type Spool } from "./spool.ts";
import { HeldFiles } from "./with-pseudonyms.ts";

export interface CopyOptions {
  /** With a map, names and addresses are replaced too. It is not changed; the result has its extension. */
  pseudonyms?: PseudonymMap;
  /** Of the reasons in the result; English by default. */
  language?: Language;
  limits?: Partial<Limits>;
  onProgress?: (progress: Progress) => void;
  createSpool?: () => Spool;
  /** The group of the archive's files. */
  group?: string;
}

/** What was done. Paths are those of the input, behind its name if there are several. */
export interface Redaction extends Omit<Listing, "dropped"> {
  dropped: { path: string; why: string }[];
  pseudonyms?: Outcome;
}

/** Copies any readable bundles to one .tgz of UTF-8 text without their secrets. If it fails, what was written is of no use. */
export async function redactInputs(
  inputs: readonly BundleInput[],
  write: WriteBytes,
  options: CopyOptions = {},
): Promise<Redaction> {
  const {
    pseudonyms,
    language = "en",
    limits,
    onProgress,
    createSpool = () => new BlobSpool(),
    group = "copy",
  } = options;
  const archive = new ArchiveWriter(write, group);
  const intoArchive: Begin = (name) => {
    const spool = createSpool();
    return {
      write: (text) => spool.write(text),
      keep: () => archive.add(name, spool).finally(() => spool.discard()),
      discard: () => spool.discard(),
    };
  };

  const redaction: Redaction = { keptFiles: 0, changed: [], dropped: [] };
  const spool = createSpool();
  const held = pseudonyms && new HeldFiles(spool);
  let bytes = 0;
  try {
    for (const [index, input] of inputs.entries()) {
      // A folder with an archive's name is read as a bundle of its own.
      const [folder, shownFolder] = inputs.length > 1 ? [`bundle-${index + 1}.tgz/`, `${input.name}:`] : ["", ""];
      const begin: Begin = (name, entry) => {
        const pending = (held?.begin ?? intoArchive)(folder + name, entry);
        const tell = (text: string) => onProgress?.({ input: input.name, file: name, bytes: (bytes += text.length) });
        return { ...pending, write: (text) => pending.write(text).then(() => tell(text)) };
      };
      const { keptFiles, changed, dropped } = await cleanInput(input, begin, limits);
      if (keptFiles === 0)
        throw new BundleError(input.name, {
          en: "has no file that can be kept; nothing was written",
          zh: "没有可保留的文件，未写入任何内容",
        });
      redaction.keptFiles += keptFiles;
      for (const file of changed) redaction.changed.push({ ...file, path: shownFolder + file.path });
      for (const { path, why } of dropped) redaction.dropped.push({ path: shownFolder + path, why: why[language] });
    }
    if (held) redaction.pseudonyms = await held.release(pseudonyms, intoArchive);
  } finally {
    await spool.discard();
  }
  await archive.end();
  return redaction;
}
