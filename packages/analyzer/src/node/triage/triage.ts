import type { Problem } from "@ksbundle/bundle";
import { compareText, ensure } from "@ksbundle/cluster";
import type { LeftOut, Triage, TriagedReport } from "@ksbundle/matcher";
import { renderTriageHtml, toJson } from "@ksbundle/report";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { version } from "../../../../../package.json";
import type { AnalyzeOptions } from "../../analyze-inputs.ts";
import { clustersOf, copiesIn, visitsOf, type Piece } from "../../triage/group.ts";
import { byUrgency, clusterNames, recurringIn, type Summary } from "../../triage/index-of.ts";
import { Desk, digestOf, filesOf, stemOf } from "./desk.ts";
import { checkedFolder, scanInbox, stampOf, type Item } from "./inbox.ts";
import { LeftOutInputs } from "./left-out.ts";
import { defaultThreads, JobFailure, Pool } from "./pool.ts";

export interface TriageProgress {
  step: "sorting" | "analyzing" | "comparing";
  done: number;
  total: number;
  input: string;
}

export interface TriageOptions {
  analysis: AnalyzeOptions;
  /** The program's own file, which calls `serveJobs` in a worker thread. */
  script: URL;
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (progress: TriageProgress) => void;
}

interface Visit {
  pieces: Piece[];
  stem: string;
  /** Of all that its report depends on. */
  key: string;
  summary: Summary;
  /** Unknown for a paste that shows no year. */
  time: number;
}

const NOT_FOLLOWED = { en: "it is a link, a pipe or a device", zh: "它是链接、管道或设备文件" };

/** Writes a report for each cluster and time in the folder, and an index. `reused` counts those that were there already. */
export async function triage(
  folder: string,
  output: string,
  options: TriageOptions,
): Promise<{ index: Triage; reused: number }> {
  await checkedFolder(folder);
  const desk = await Desk.open(output, options.signal);
  const pool = new Pool(options.script, options.threads ?? defaultThreads(), options.analysis);
  // The program's file holds its version and its signatures.
  const program = createHash("sha256")
    .update(await readFile(options.script))
    .digest("hex");
  try {
    const run = new Run(desk, pool, digestOf([program, options.analysis]), options);
    const index = await run.index(folder);
    await desk.write("index.json", `${toJson(index)}\n`);
    await desk.write("index.html", await renderTriageHtml(index));
    return { index, reused: run.reused };
  } finally {
    await pool.close();
  }
}

class Run {
  reused = 0;
  readonly #left: LeftOutInputs;
  readonly #items = new Map<string, Item>();
  readonly #problems = new Map<string, Problem[]>();

  constructor(
    private readonly desk: Desk,
    private readonly pool: Pool,
    private readonly edition: string,
    private readonly options: TriageOptions,
  ) {
    this.#left = new LeftOutInputs(this.#language);
  }

  async index(folder: string): Promise<Triage> {
    const clusters = clustersOf(await this.#identify(folder));
    const histories = new Map<Piece[], Visit[]>();
    const planned = clusters.flatMap((cluster) => visitsOf(cluster).map((pieces) => ({ cluster, pieces })));
    await this.#each(
      "analyzing",
      planned,
      ({ pieces }) => pieces,
      async ({ cluster, pieces }) => {
        const visits = await this.#analyze(pieces);
        ensure(histories, cluster, () => []).push(...visits);
      },
    );
    const reports = await this.#compare(
      clusters.map((cluster) => histories.get(cluster) ?? []).filter(({ length }) => length > 0),
    );
    const inOrder = (some: LeftOut[]) => some.sort((left, right) => compareText(left.input, right.input));
    return {
      schemaVersion: 1,
      ksbundleVersion: version,
      language: this.#language,
      folder,
      reports: byUrgency(reports),
      recurring: recurringIn(reports),
      failed: inOrder(this.#left.failed),
      skipped: inOrder(this.#left.skipped),
    };
  }

  get #language() {
    return this.options.analysis.language ?? "en";
  }

  async #identify(folder: string): Promise<Piece[]> {
    const { items, unreadable, links } = await scanInbox(folder);
    for (const { input, cause } of unreadable) this.#left.add("failed", input, cause);
    for (const input of links) this.#left.add("skipped", input, NOT_FOLLOWED);
    const all: Piece[] = [];
    await this.#each(
      "sorting",
      items,
      ({ name }) => [{ input: name }],
      async (item) => {
        this.#items.set(item.name, item);
        const key = [this.edition, await stampOf(item)];
        const read = await this.#left.attempt(item.name, () =>
          this.desk.once(digestOf(item.name), key, async () => ({ value: await this.pool.run("identify", item) })),
        );
        all.push(...(read?.value.pieces ?? []));
        this.#problems.set(item.name, read?.value.problems ?? []);
        if (read?.value.pieces.length === 0) this.#left.addEmpty(item.name, read.value.problems);
      },
    );
    const copies = copiesIn(all);
    for (const [copy, original] of copies) {
      const of = nameOf(original);
      const cause = copy.isDamaged
        ? { en: `it is a damaged copy of ${of}`, zh: `是 ${of} 的残缺副本` }
        : { en: `it is a copy of ${of}`, zh: `与 ${of} 重复` };
      this.#left.add("skipped", nameOf(copy), cause);
    }
    return all.filter((piece) => !copies.has(piece));
  }

  /** Where a visit's bundles fail together, each is tried alone, so that one cannot cost the others their report. */
  async #analyze(pieces: Piece[]): Promise<Visit[]> {
    const [first, second] = pieces;
    if (!first) return [];
    if (!second) return (await this.#left.attempt(nameOf(first), () => this.#report(pieces, first))) ?? [];
    return this.#report(pieces, first).catch(async (error: unknown) => {
      if (!(error instanceof JobFailure)) throw error;
      const visits: Visit[] = [];
      for (const piece of pieces) visits.push(...(await this.#analyze([piece])));
      return visits;
    });
  }

  /** The report is named after the first bundle, so that it keeps its name when more hosts' bundles arrive. */
  async #report(pieces: Piece[], first: Piece): Promise<Visit[]> {
    const stem = stemOf(first.input, [first.input, first.folders, first.collectedAt]);
    const key = digestOf([this.edition, pieces.map(({ input, folders, digest }) => [input, folders, digest])]);
    const { value, isNew } = await this.desk.once(stem, key, async () => {
      const items = inputsOf(pieces).flatMap((input) => this.#items.get(input) ?? []);
      const made = await this.pool.run("analyze", { items, pieces });
      if (!made) return { value: undefined };
      const [{ texts, ...kept }, { report, json }] = [made, filesOf(stem)];
      return {
        value: kept,
        files: { [report]: texts.html, [json]: texts.json, [this.desk.surveyOf(stem)]: texts.survey },
      };
    });
    if (!value) {
      for (const piece of pieces) this.#left.addEmpty(nameOf(piece), this.#problems.get(piece.input) ?? []);
      return [];
    }
    if (!isNew) this.reused++;
    return [
      {
        pieces,
        stem,
        key,
        summary: value.summary,
        time: /^\d/.test(value.now ?? "") ? Date.parse(value.now ?? "") : NaN,
      },
    ];
  }

  /** Gives each cluster's reports, the oldest first. */
  async #compare(histories: Visit[][]): Promise<TriagedReport[]> {
    for (const visits of histories)
      visits.sort(
        (left, right) => (left.time || Infinity) - (right.time || Infinity) || compareText(left.stem, right.stem),
      );
    const names = clusterNames(histories.map((visits) => visits.flatMap(({ pieces }) => pieces.map(nameOf))));
    const entries = histories.flatMap((visits, cluster) =>
      visits.map((visit, index) => {
        const { pieces, summary, time } = visit;
        const { report, json } = filesOf(visit.stem);
        const hosts = pieces.flatMap((piece) => piece.hosts).sort(compareText);
        // What has no time supersedes nothing, and what showed nothing is no measure for the next.
        const isLatest = !visits.slice(index + 1).some((later) => later.time);
        const earlier = time ? visits.slice(0, index) : [];
        const last = earlier.findLast((each) => each.summary.verdict !== "inconclusive") ?? earlier.at(-1);
        const { verdict, ...rest } = summary;
        const entry: TriagedReport = {
          inputs: inputsOf(pieces),
          verdict,
          report,
          json,
          cluster: names[cluster] ?? "",
          hosts,
          isLatest,
          ...rest,
        };
        return { entry, visit, last };
      }),
    );
    const pairs = entries.flatMap(({ last, ...rest }) => (last ? { ...rest, last } : []));
    await this.#each(
      "comparing",
      pairs,
      ({ visit }) => visit.pieces,
      async ({ entry, visit, last }) => {
        const { diff } = filesOf(visit.stem);
        const made = await this.#left.attempt(entry.inputs.join(", "), () =>
          this.desk.once(`${visit.stem}.diff`, [last.key, visit.key], async () => {
            const pathOf = ({ stem }: Visit) => this.desk.pathOf(this.desk.surveyOf(stem));
            const { html, ...value } = await this.pool.run("compare", [pathOf(last), pathOf(visit)]);
            return { value, files: { [diff]: html } };
          }),
        );
        entry.sinceLast = made && { report: filesOf(last.stem).report, diff, ...made.value };
      },
    );
    return entries.map(({ entry }) => entry);
  }

  async #each<Task>(
    step: TriageProgress["step"],
    tasks: readonly Task[],
    piecesOf: (task: Task) => readonly Pick<Piece, "input">[],
    work: (task: Task) => Promise<void>,
  ): Promise<void> {
    let done = 0;
    await this.pool.each(tasks, async (task) => {
      await work(task);
      this.options.onProgress?.({ step, done: ++done, total: tasks.length, input: piecesOf(task)[0]?.input ?? "" });
    });
  }
}

function nameOf({ input, folders: [folder], otherFolders }: Piece): string {
  return otherFolders.length > 0 && folder ? `${input}/${folder}` : input;
}

function inputsOf(pieces: readonly Piece[]): string[] {
  return [...new Set(pieces.map(({ input }) => input))];
}
