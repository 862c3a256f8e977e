import type { EntryHints, Origin, Problem } from "../types.ts";

/** What a layout knows of one file from its path. */
export interface Placement {
  hints?: EntryHints;
  /** See `Entry.auxiliary`. */
  auxiliary?: boolean;
  /** The file holds Secrets, and is not read. */
  sensitive?: boolean;
  /** The host and the time of the whole bundle, where the path tells them. */
  origin?: Facts;
  /** Reads a small file in which the bundle describes itself. */
  describe?: (text: string) => Description | undefined;
  /** Undoes, in whole lines, what the collector did to the text. */
  restore?: (lines: string) => string;
}

export type Facts = Pick<Origin, "host" | "collectedAt">;

export interface Description extends Facts {
  problems?: Problem[];
  /** Why the bundle cannot be read at all. */
  refusal?: string;
}

export interface Layout {
  name: string;
  /** Gets a path that starts with `/`, at any depth below its own top folder. Nothing, if the path is not its own. */
  place(path: string): Placement | undefined;
}
