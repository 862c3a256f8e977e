import { decodeText } from "@ksbundle/text";
import type { Census } from "./census.ts";
import { BundleError } from "./errors.ts";
import { place, type Placed } from "./layouts/index.ts";
import type { Description } from "./layouts/layout.ts";
import { MIB } from "./limits.ts";
import { ARCHIVE_SUFFIX, baseName, folderOf, joinPath } from "./paths.ts";
import type { BundleInput, EntryHints, Origin, Problem } from "./types.ts";
import type { TextFile } from "./unpack.ts";

const LONGEST_DESCRIPTION = 16 * MIB;

export interface Listing {
  placed: Placed;
  hints: EntryHints;
  /** What the file tells of the bundle that was not known before. */
  news: (Origin | Problem)[];
}

/** Applies the layouts to the files of one input, and remembers what the bundles in it have said of themselves. */
export class Catalog {
  readonly #input: BundleInput;
  readonly #census: Census;
  readonly #layouts = new Set<string>();
  readonly #hostsByFolder = new Map<string, string>();

  constructor(input: BundleInput, census: Census) {
    this.#input = input;
    this.#census = census;
  }

  /** The folder's own name can be a marker, or a host's. An archive of `.` is taken to be named after its folder. */
  place(path: string, isBelowDot = false): Placed {
    const input = this.#input;
    if ("files" in input) return place(`${input.ownName ?? baseName(input.name)}/${path}`);
    return place(isBelowDot ? `${baseName(input.name).replace(ARCHIVE_SUFFIX, "")}/${path}` : path);
  }

  async list(file: TextFile): Promise<Listing> {
    const { name } = this.#input;
    // A file that is given by itself is meant to be read, whatever it is called.
    if (file.path === "") return { placed: {}, hints: withoutGaps(place(baseName(name)).hints), news: [] };

    const placed = this.place(file.path, file.isBelowDot);
    const description = placed.describe?.(decodeText(await file.reader.peek(LONGEST_DESCRIPTION)));
    let folder = folderOf(file.path);
    for (let depth = description?.depth ?? 0; depth > 0; depth--) folder = folderOf(folder);
    if (description?.promised) this.#census.notePromised(folder, description.promised);
    if (description?.refusal) throw new BundleError(name, description.refusal);
    if (description?.host) this.#hostsByFolder.set(folder, description.host);

    const describedHost = placed.isOfHost ? this.#hostAbove(folder) : undefined;
    const hints = withoutGaps({ ...placed.hints, host: describedHost ?? placed.hints?.host });
    const news = [...this.#origins(placed, folder, description), ...problemsIn(folder, description)];
    return { placed, hints, news };
  }

  #origins(
    { layout, auxiliary, isOfHost, hints }: Placed,
    folder: string,
    description: Description | undefined,
  ): Origin[] {
    // Auxiliary files have common names, such as manifest.json, which prove no layout.
    if (!layout || (!description && (auxiliary === true || this.#layouts.has(layout)))) return [];
    this.#layouts.add(layout);
    const { host = isOfHost ? hints?.host : undefined, collectedAt, sawCluster, reach } = description ?? {};
    const partialFiles = description?.partialFiles?.length ? description.partialFiles : undefined;
    return [
      {
        type: "origin",
        layout,
        ...withoutGaps({ folder: description && folder, host, collectedAt, sawCluster, reach, partialFiles }),
      },
    ];
  }

  #hostAbove(folder: string): string | undefined {
    const host = this.#hostsByFolder.get(folder);
    return host ?? (folder === "" ? undefined : this.#hostAbove(folderOf(folder)));
  }
}

function problemsIn(folder: string, description: Description | undefined): Problem[] {
  return (description?.problems ?? []).map((problem) => {
    const path = problem.path ? joinPath(folder, problem.path) : folder;
    return path ? { ...problem, path } : problem;
  });
}

function withoutGaps<Fields extends object>(fields: Fields | undefined): Partial<Fields> {
  const kept: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept;
}
