import type { Localized } from "@ksbundle/text";
import type { EntryHints, Origin, Problem } from "../types.ts";

/** What a layout knows of one file from its path. */
export interface Placement {
  hints?: EntryHints;
  /** The file describes the bundle's own host, whose name a description may give better than the path does. */
  isOfHost?: boolean;
  /** Which cluster the file is of, where one bundle can hold several. */
  cluster?: string;
  /** See `Entry.auxiliary`. */
  auxiliary?: boolean;
  /** The file holds Secrets, and is not read. */
  sensitive?: boolean;
  /** Reads a small file in which the bundle describes itself. */
  describe?: (text: string) => Description | undefined;
  /** Undoes, in whole lines, what the collector did to the text. */
  restore?: (lines: string) => string;
}

export interface Description extends Omit<Origin, "type" | "layout" | "folder"> {
  /** How many folders lie between the bundle's own and the describing file. */
  depth?: number;
  /** Their paths start at the describing file's folder. */
  problems?: Problem[];
  /** The files that the bundle must have, each with the paths at which it may be. */
  promised?: string[][];
  /** Why the bundle cannot be read at all. */
  refusal?: Localized;
}

/** The named groups of a rule's pattern. */
export type Names = Partial<Record<string, string>>;

/** A pattern for a path, which starts with `/` and may have any folders above the bundle's own. */
export type Rule = readonly [RegExp, Placement | ((names: Names) => Placement)];

export interface Layout {
  name: string;
  /** Nothing, if the path is not of this layout. */
  place(path: string): Placement | undefined;
}

export const AUXILIARY: Placement = { auxiliary: true };
export const SENSITIVE: Placement = { sensitive: true };

/** The first rule that matches decides. */
export function applyRules(rules: readonly Rule[], path: string): Placement | undefined {
  for (const [pattern, placement] of rules) {
    const match = pattern.exec(path);
    if (match) return typeof placement === "function" ? placement(match.groups ?? {}) : placement;
  }
  return undefined;
}

export function defineLayout(name: string, rules: readonly Rule[]): Layout {
  return { name, place: (path) => applyRules(rules, path) };
}

/** For patterns whose groups are named after hints. Any text in the group `previous` means yes. */
export function hintsFromNames({ previous, ...names }: Names): Placement {
  return { hints: { ...names, previous: previous ? true : undefined } };
}

export function outputOf(command: string): Placement {
  return { hints: { command } };
}

/** In a bundle of one host, everything but what the cluster answered is about that host. */
export function onHost(host: string | undefined, placement: Placement): Placement {
  return { ...placement, isOfHost: true, hints: { host, ...placement.hints } };
}
