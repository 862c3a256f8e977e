import { patternOf } from "@ksbundle/browse";
import { Background } from "./background.ts";
import { browser } from "./browser.ts";
import { LineStore } from "./line-store.ts";

/** A tab has about 4 GB, and a character may take two bytes. */
const MOST_CHARACTERS = 1024 ** 3;
const KEPT_CHARACTERS = 256 * 1024 ** 2;

/** A file, or the lines of it that are one log. */
export interface Text {
  input: string;
  file: string;
  span?: { startLine: number; endLine: number };
}

export interface SomeLines {
  from: number;
  /** Each is cut at the request's `width`, and has its whole `length`. */
  lines: { text: string; length: number }[];
  /** How many the text has, or has so far. */
  count: number;
  isComplete: boolean;
  /** The rest would not fit in memory. */
  isCut: boolean;
}

interface Held {
  store: LineStore;
  reading: Background<string[]>;
}

const held = new Map<string, Held>();

/** `from` counts from 0, within the text. */
export function lines(request: { text: Text; from: number; count: number; width: number }): SomeLines {
  const { store, reading } = hold(request.text);
  reading.throwIfFailed();
  return {
    from: request.from,
    lines: store
      .slice(request.from, request.from + request.count)
      .map((line) => ({ text: line.slice(0, request.width), length: line.length })),
    count: store.count,
    isComplete: reading.isComplete,
    isCut: store.characters > MOST_CHARACTERS,
  };
}

export function find(request: { text: Text; words: string; from: number; step: 1 | -1 }): number | undefined {
  return hold(request.text).store.find(patternOf(request.words), request.from, request.step);
}

function hold({ input, file, span }: Text): Held {
  const key = JSON.stringify([input, file, span?.startLine, span?.endLine]);
  const known = held.get(key);
  if (known) return known;
  makeRoom();
  const found = browser().fileAt({ input, file });
  const store = new LineStore();
  const reading = new Background(span ? browser().log(found, span) : browser().lines(found), (some) => {
    store.add(some);
    return store.characters <= MOST_CHARACTERS;
  });
  held.set(key, { store, reading });
  return { store, reading };
}

/** The latest texts that were read to their end stay, so that going back to a large log is instant. */
function makeRoom(): void {
  let kept = 0;
  for (const [key, { store, reading }] of [...held].reverse()) {
    if (reading.isComplete && (kept += store.characters) <= KEPT_CHARACTERS) continue;
    reading.stop();
    held.delete(key);
  }
}
