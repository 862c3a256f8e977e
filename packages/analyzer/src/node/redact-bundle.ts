import {
  BundleError,
  type BundleInput,
  type Entry,
  type Limits,
  LOST_FILES,
  type Problem,
  readBundle,
} from "@ksbundle/bundle";
import { openPath } from "@ksbundle/bundle/node";
import { isLoss } from "@ksbundle/matcher";
import { redact } from "@ksbundle/redact";
import type { Localized } from "@ksbundle/text";
import { checkOutput, type OutputRules } from "./output/check.ts";
import { writeWhole } from "./output/draft.ts";
import { watchPipes } from "./output/piped.ts";
import type { ArchiveWriter } from "./redact/archive-writer.ts";
import { type Cleaned, cleanFile } from "./redact/clean-file.ts";
import type { Spool } from "./redact/spool.ts";

const SHORT_FILE_BYTES = 16;

export interface RedactOptions {
  /** The output may be the first match of a pattern that was meant for the inputs. */
  mayBeGlobbed?: boolean;
  limits?: Partial<Limits>;
  /** Aborting removes the unfinished output before `abort()` returns. */
  signal?: AbortSignal;
}

/** What `redactBundle` did. Paths are those of the input. */
export interface Redaction {
  keptFiles: number;
  changed: { path: string; maskedValues: number; removedSecrets: number }[];
  dropped: { path: string; why: string }[];
}

interface Waiting extends Cleaned {
  entry: Entry;
  content: Spool;
}

/** Copies any readable bundle to a .tgz of UTF-8 text without its secrets. The output is whole or not there at all. */
export async function redactBundle(
  inputPath: string,
  outputPath: string,
  { limits, signal, mayBeGlobbed }: RedactOptions = {},
): Promise<Redaction> {
  const input = await openPath(inputPath);
  const { ArchiveWriter, isCopy } = await import("./redact/archive-writer.ts");
  const rules: OutputRules = {
    inputs: [inputPath],
    // The bundles that a pattern matches may all be copies, each of another input.
    isEarlier: (head) => isCopy(head, mayBeGlobbed ? inputPath : undefined),
    staysApart: true,
  };
  // Over a file of a word or two, a bad input is the error to name. The second check still refuses that file.
  const isPutOff = (head: Buffer) => head.length < SHORT_FILE_BYTES || rules.isEarlier(head);
  const output = await checkOutput(outputPath, { ...rules, isEarlier: isPutOff });
  const pipes = await watchPipes(output);
  return writeWhole(output, { modeIfNew: 0o600, signal }, async (draft) => {
    const archive = new ArchiveWriter(draft, inputPath);
    const redaction = await copyCleaned(pipes.watched(input), archive, limits);
    if (redaction.keptFiles === 0)
      throw new BundleError(inputPath, {
        en: "has no file that can be kept; nothing was written",
        zh: "没有可保留的文件，未写入任何内容",
      });
    await archive.end();
    pipes.check();
    await checkOutput(outputPath, rules);
    return redaction;
  });
}

async function copyCleaned(input: BundleInput, archive: ArchiveWriter, limits?: Partial<Limits>): Promise<Redaction> {
  const redaction: Redaction = { keptFiles: 0, changed: [], dropped: [] };
  // A file waits for the next item, which may say that it was cut: half a Secret cannot be recognised.
  let waiting: Waiting | undefined;
  const lost: string[] = [];

  async function release(): Promise<void> {
    if (!waiting) return;
    const { entry, content, dropped, maskedValues, removedSecrets } = waiting;
    const path = shownPath(entry);
    if (dropped) redaction.dropped.push({ path, why: dropped });
    else {
      await archive.add(outputName(input, path), content);
      redaction.keptFiles++;
      if (maskedValues + removedSecrets > 0) redaction.changed.push({ path, maskedValues, removedSecrets });
    }
    await content.discard();
    waiting = undefined;
  }

  try {
    for await (const item of readBundle(input, limits)) {
      if (item.type === "entry") {
        await release();
        const content = archive.createSpool();
        waiting = { entry: item, content, maskedValues: 0, removedSecrets: 0 };
        Object.assign(waiting, await cleanFile(item, (text) => content.write(text)));
      } else if (item.type === "problem" && item.reason !== "not-collected" && item.reason !== "own-report") {
        const dropped = droppedFor(item, input);
        if (isLoss(item) && !item.auxiliary) lost.push(...dropped.map(({ path, why }) => `${path}: ${why}\n`));
        if (waiting && spoils(item, waiting.entry)) waiting.dropped = causeOf(item).en;
        redaction.dropped.push(...dropped.filter(({ path }) => !waiting?.dropped || path !== waiting.entry.path));
      }
    }
    await release();
    if (lost.length > 0) await addText(archive, outputName(input, LOST_FILES), redact(lost.join("")));
  } finally {
    await waiting?.content.discard();
  }
  return redaction;
}

async function addText(archive: ArchiveWriter, name: string, text: string): Promise<void> {
  const content = archive.createSpool();
  try {
    await content.write(text);
    await archive.add(name, content);
  } finally {
    await content.discard();
  }
}

/** Throws where the problem is the input's own: a clean copy of a damaged bundle would pass for a whole one. */
function droppedFor(problem: Problem, input: BundleInput): Redaction["dropped"] {
  if (problem.paths) return problem.paths.map((path) => ({ path, why: "it holds Secrets" }));
  if (problem.path) return [{ path: problem.path, why: causeOf(problem).en }];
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
