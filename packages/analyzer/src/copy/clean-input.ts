import {
  BundleError,
  type BundleInput,
  type Entry,
  type Limits,
  LOST_FILES,
  type Problem,
  readBundle,
} from "@ksbundle/bundle";
import { isLoss } from "@ksbundle/matcher";
import { redact } from "@ksbundle/redact";
import type { Localized } from "@ksbundle/text";
import { type Cleaned, cleanFile, REASONS } from "./clean-file.ts";

/** What was done to an input. Paths are its own. */
export interface Listing {
  keptFiles: number;
  changed: { path: string; maskedValues: number; removedSecrets: number }[];
  dropped: { path: string; why: Localized }[];
}

/** One file on its way into the copy. It ends with either `keep` or `discard`. */
export interface Pending {
  write(text: string): Promise<void>;
  keep(): Promise<void>;
  discard(): Promise<void>;
}

export type Begin = (name: string, entry?: Entry) => Pending;

/** Gives each file of an input, without its secrets, to what `begin` returns. */
export async function cleanInput(input: BundleInput, begin: Begin, limits?: Partial<Limits>): Promise<Listing> {
  const listing: Listing = { keptFiles: 0, changed: [], dropped: [] };
  // A file waits for the next item, which may say that it was cut: half a Secret cannot be recognised.
  let waiting: (Cleaned & { entry: Entry; content: Pending }) | undefined;
  const lost: string[] = [];

  async function release(): Promise<void> {
    if (!waiting) return;
    const { entry, content, dropped, maskedValues, removedSecrets } = waiting;
    const path = shownPath(entry);
    waiting = undefined;
    await (dropped ? content.discard() : content.keep());
    if (dropped) listing.dropped.push({ path, why: dropped });
    else {
      listing.keptFiles++;
      if (maskedValues + removedSecrets > 0) listing.changed.push({ path, maskedValues, removedSecrets });
    }
  }

  try {
    for await (const item of readBundle(input, limits)) {
      if (item.type === "entry") {
        await release();
        const content = begin(outputName(input, shownPath(item)), item);
        waiting = { entry: item, content, maskedValues: 0, removedSecrets: 0 };
        Object.assign(waiting, await cleanFile(item, (text) => content.write(text)));
      } else if (item.type === "problem" && item.reason !== "not-collected" && item.reason !== "own-report") {
        const dropped = droppedFor(item, input);
        if (isLoss(item) && !item.auxiliary) lost.push(...dropped.map(({ path, why }) => `${path}: ${why.en}\n`));
        if (waiting && spoils(item, waiting.entry)) waiting.dropped = causeOf(item);
        listing.dropped.push(...dropped.filter(({ path }) => !waiting?.dropped || path !== waiting.entry.path));
      }
    }
    await release();
  } finally {
    await waiting?.content.discard();
  }
  if (lost.length > 0) {
    const content = begin(outputName(input, LOST_FILES));
    await content.write(redact(lost.join("")));
    await content.keep();
  }
  return listing;
}

/** Throws where the problem is the input's own: a clean copy of a damaged bundle would pass for a whole one. */
function droppedFor(problem: Problem, input: BundleInput): Listing["dropped"] {
  if (problem.paths) return problem.paths.map((path) => ({ path, why: REASONS["it holds Secrets"] }));
  if (problem.path) return [{ path: problem.path, why: causeOf(problem) }];
  const isDamage = problem.reason === "truncated" || problem.reason === "corrupt";
  const { en, zh } = causeOf(problem);
  const withAdvice = {
    en: `${en}; copy it again, or unpack what it holds and redact that folder`,
    zh: `${zh}；请重新拷贝，或解压出能读的部分后对该目录脱敏`,
  };
  throw new BundleError(input.name, isDamage ? withAdvice : { en, zh });
}

function causeOf({ detail: { en, zh } }: Problem): Localized {
  return { en: en.replace(/; what came before.*/, ""), zh: zh.replace(/；已读取.*/, "") };
}

function spoils({ path, reason }: Problem, entry: Entry): boolean {
  return reason !== "binary" && path !== undefined && `${entry.path}/`.startsWith(`${path}/`);
}

/** A file that is named after its command may have a password in its name. */
function shownPath({ path, hints: { command } }: Entry): string {
  if (command === undefined || redact(command) === command) return path;
  return path.replace(/[^/]*$/, (name) => redact(name.replaceAll("_", " ")).replaceAll(" ", "_"));
}

/** Nested archives become folders of the same name, so that every file is placed as it was before. */
function outputName(input: BundleInput, path: string): string {
  const name = path === "-" ? "stdin.txt" : path.replace(/(?<=[^/])\.(gz|xz)$/, "");
  return "files" in input && input.ownName ? `${input.ownName}/${name}` : name;
}
