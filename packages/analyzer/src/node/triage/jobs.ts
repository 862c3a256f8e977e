// What a worker thread does. It only reads: all files are written by the main thread, which can finish or undo them.
import type { BundleInput } from "@ksbundle/bundle";
import { renderDiffHtml, renderHtml, toJson } from "@ksbundle/report";
import { wordsOfError, type Localized } from "@ksbundle/text";
import { readFile } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import type { AnalyzeOptions } from "../../analyze-inputs.ts";
import { compare } from "../../diff/compare.ts";
import { survey, type Survey } from "../../diff/survey.ts";
import type { Piece } from "../../triage/group.ts";
import { headlineOf, summaryOf } from "../../triage/index-of.ts";
import { openItem, type Item } from "./inbox.ts";
import { piecesOf, sieveFor } from "./pieces.ts";

const JOBS = {
  async identify(item: Item, { limits }: AnalyzeOptions) {
    return piecesOf(await openItem(item), limits);
  },

  async analyze({ items, pieces }: { items: Item[]; pieces: Piece[] }, options: AnalyzeOptions) {
    const inputs: BundleInput[] = [];
    for (const item of items) inputs.push(await openItem(item));
    const made = await survey(inputs, { ...options, sieve: sieveFor(pieces) });
    const { report, now } = made;
    const { formats, unrecognisedErrors } = report.coverage;
    const isBlank =
      report.findings.length + unrecognisedErrors.length === 0 &&
      Object.keys(formats).every((format) => NO_EVIDENCE.includes(format));
    if (isBlank) return undefined;
    const texts = { html: await renderHtml(report), json: `${toJson(report)}\n`, survey: JSON.stringify(made) };
    return { summary: summaryOf(report), now, texts };
  },

  async compare(paths: [before: string, after: string]) {
    const read = async (path: string) => JSON.parse(await readFile(path, "utf8")) as Survey;
    const diff = compare(await read(paths[0]), await read(paths[1]));
    const headlines = (group: "fixed" | "remaining" | "new" | "unknown") => diff[group].map(headlineOf);
    const groups = {
      fixed: headlines("fixed"),
      remaining: headlines("remaining"),
      new: headlines("new"),
      unknown: headlines("unknown"),
    };
    return { ...groups, changes: diff.changes.length, html: await renderDiffHtml(diff) };
  },
};

/** Any letter, spreadsheet or settings file reads as one of these. */
const NO_EVIDENCE = ["loose", "table", "tree", "environment"];

export type Jobs = typeof JOBS;
export type Answer = { result: unknown } | { failure: Localized };

/** Answers the main thread's messages, one at a time. */
export function serveJobs(): void {
  parentPort?.on("message", ({ name, task }: { name: keyof Jobs; task: never }) => {
    const answer = (message: Answer) => {
      parentPort?.postMessage(message);
    };
    JOBS[name](task, workerData as AnalyzeOptions).then(
      (result) => {
        answer({ result });
      },
      (error: unknown) => {
        answer({ failure: wordsOfError(error) });
      },
    );
  });
}
