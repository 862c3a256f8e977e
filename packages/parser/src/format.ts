import type { DocumentBase, Hints } from "./types/common.ts";
import type { Document } from "./types/document.ts";

/** One line of the input. */
export interface Line {
  number: number;
  /** Where a wrapped line was joined, the number of its last part. */
  lastNumber?: number;
  raw: string;
  /** With paste damage repaired (colour codes, quoting, frames, typographic marks, tabs) and its indentation kept. */
  text: string;
  /** A command that somebody typed, or a Markdown fence. It ends any block. */
  prompt?: boolean;
}

type WithoutBase<Each> = Each extends unknown ? Omit<Each, keyof DocumentBase> : never;

/** A document without the fields that the block cutter fills in. */
export type DocumentBody = WithoutBase<Document>;

export interface Reading {
  body: DocumentBody;
  /** The index of the first line that was not used. */
  end: number;
  /** Tried first at `end`, so that a long table or log can go on in the next document. */
  resume?: Format;
}

/**
 * Reads a block that starts at `lines[start]`, which is never blank, or declines. Every format is asked at every line
 * that no other has taken, so it must decline cheaply. It looks at no more than `BLOCK_LINES` lines;
 * where lines are very long, `lines` may end before that although the text goes on.
 * `hints` are the caller's, overlaid with what the last prompt line says.
 */
export type Format = (lines: readonly Line[], start: number, hints: Hints) => Reading | undefined;

export const BLOCK_LINES = 5000;
