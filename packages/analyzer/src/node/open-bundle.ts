import {
  chooseJournal,
  chooseLog,
  maskedObjects,
  patternOf,
  type Lines,
  type LogRequest,
  type ObjectFilter,
} from "@ksbundle/browse";
import type { ObjectOfKind } from "@ksbundle/cluster";
import type { Gap } from "@ksbundle/matcher";
import type { KubernetesObject } from "@ksbundle/parser";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Browser } from "../browser.ts";
import type { LoadOptions } from "../load.ts";
import { openInputs, type Input } from "./analyze.ts";

/** The objects and logs of one cluster. All that it gives has its secrets masked. */
export interface Bundle {
  /** What could not be read, or not to its end. */
  readonly gaps: readonly Gap[];
  /** Each once, as it was last seen. A field that the input does not show is absent. */
  objects<Kind extends KubernetesObject["kind"]>(kind: Kind, filter?: ObjectFilter): ObjectOfKind<Kind>[];
  /** Whether `objects` gives all that there were, in one namespace or in the cluster. */
  hasAll(kind: string, namespace?: string): boolean;
  /** A container's log, line by line. Throws a `BrowseError` that says what the bundle has instead. */
  logs(pod: string, options?: Omit<LogRequest, "pod">): AsyncIterable<string>;
  /** A unit's journal, line by line. Throws a `BrowseError` too. */
  journal(unit: string, options?: { host?: string }): AsyncIterable<string>;
  /** The lines of all files that fit. In words without a capital letter, case is ignored. */
  search(words: string | RegExp): AsyncIterable<{ input: string; file: string; line: number; text: string }>;
}

/**
 * Opens any number of bundles and pastes of one cluster. Logs are read only when they are asked for.
 * Rejects with a `BundleError` if an input cannot be opened or is refused at a limit.
 */
export async function openBundle(inputs: Input | readonly Input[], options: LoadOptions = {}): Promise<Bundle> {
  const browser = await openBrowser([inputs].flat(), options);
  const { snapshot, gaps, files } = browser;
  return {
    gaps,
    objects: <Kind extends KubernetesObject["kind"]>(kind: Kind, filter: ObjectFilter = {}) =>
      maskedObjects(snapshot, kind, filter) as ObjectOfKind<Kind>[],
    hasAll: (kind, namespace) =>
      Boolean(namespace === undefined ? snapshot.lists.wholeEverywhere(kind) : snapshot.lists.whole(kind, namespace)),
    logs(pod, request) {
      const { log } = chooseLog(snapshot, { ...request, pod });
      return oneByOne([browser.log(browser.fileAt(log.source), log)]);
    },
    journal: (unit, request) =>
      oneByOne(chooseJournal(snapshot, files, { ...request, unit }).map((part) => browser.log(part.file, part))),
    async *search(words) {
      for await (const { file, ...hit } of browser.search(typeof words === "string" ? patternOf(words) : words)) {
        yield { input: file.source.input, file: file.source.file, ...hit };
      }
    },
  };
}

export async function openBrowser(inputs: readonly Input[], options: LoadOptions): Promise<Browser> {
  const kept = await Promise.all([...new Set(inputs)].map(rereadable));
  return Browser.open(() => openInputs(kept), options);
}

/** A pipe or a stream gives its bytes only once, so they are kept as they came, still packed. */
async function rereadable(input: Input): Promise<Input> {
  if (typeof input !== "string") {
    const { name, content } = input;
    return typeof content === "string" || content instanceof Uint8Array
      ? input
      : { name, content: await buffer(content) };
  }
  if (input === "-") return { name: input, content: await buffer(process.stdin) };
  const stats = await stat(input).catch(() => undefined);
  return stats?.isFIFO() ? { name: input, content: await readFile(input) } : input;
}

async function* oneByOne(parts: readonly Lines[]): AsyncGenerator<string> {
  for (const part of parts) for await (const lines of part) yield* lines;
}
