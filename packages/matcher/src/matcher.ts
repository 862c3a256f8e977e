import type { Document, PartialTime } from "@ksbundle/parser";
import { Cluster } from "./cluster/cluster.ts";
import { uniqueBy } from "./collections.ts";
import { diagnose, type Forest } from "./diagnose.ts";
import type { Sheet, Source } from "./evidence/sheet.ts";
import type { LogOrigin, SampledRecord } from "./messages/from-documents.ts";
import { eventMessage, statusMessages } from "./messages/from-objects.ts";
import { Reader } from "./reader.ts";
import { failedCommands, notChecked, whyInconclusive } from "./report/coverage.ts";
import { FindingBuilder } from "./report/findings.ts";
import { summarise } from "./report/summary.ts";
import { buildTimeline } from "./report/timeline.ts";
import { RuleSet } from "./rules/rule-set.ts";
import type { BuiltinSignature } from "./types/detector.ts";
import type { Coverage, Language, Report } from "./types/report.ts";
import type { Signature } from "./types/signature.ts";

const TIMELINE_ENTRIES = 200;

/** Options of `match`. */
export interface MatchOptions {
  /** English by default. */
  language?: Language;
  /** Findings to set aside, each as `ID` or `ID:SUBJECT`. */
  ignore?: readonly string[];
  /** When the text was collected, in ISO 8601. By default, the newest time in it. */
  now?: PartialTime;
  /** The name that evidence gives as its input and file. */
  name?: string;
}

/** What only the reader of the files knows. */
export interface Closing extends Omit<MatchOptions, "name">, Pick<Coverage, "inputs" | "gaps"> {
  timelineEntries?: number;
}

/** The matcher as a fold: add the documents of any number of files, then ask for the report. */
export class Matcher {
  readonly #signatures: readonly BuiltinSignature[];
  readonly #rules: RuleSet;
  readonly #reader: Reader;

  /** Of two signatures with one id, the later counts. */
  constructor(signatures: readonly Signature[]) {
    this.#signatures = uniqueBy(signatures.toReversed(), ({ id }) => id).reverse();
    this.#rules = new RuleSet(this.#signatures);
    this.#reader = new Reader(this.#rules);
  }

  /** Lower-case strings of which one is in every log line that can still matter. It is the same array until it shrinks. */
  literals(): readonly string[] {
    return this.#rules.literals();
  }

  /** The documents follow each other in the file. Pass the same `source` object for all of one file. */
  add(documents: readonly Document[], source: Source): void {
    this.#reader.addDocuments(documents, source);
  }

  /** The fast path: of a stretch of `lines` lines of a log, only the records that can matter, and the last. */
  addSampled(records: Iterable<SampledRecord>, lines: number, origin: LogOrigin, sheet: Sheet): void {
    this.#reader.addSampledRecords(records, lines, origin, sheet);
  }

  finish({
    language = "en",
    ignore = [],
    now,
    inputs,
    timelineEntries = TIMELINE_ENTRIES,
    ...closing
  }: Closing): Report {
    const reader = this.#reader;
    const gaps = [...closing.gaps, ...reader.inventory.gaps];
    const cluster = new Cluster(
      reader.inventory,
      now,
      this.#signatures.flatMap(({ dependencies = [] }) => dependencies),
    );
    for (const event of cluster.events) reader.addMessage(eventMessage(event));
    const isWanted = (text: string) => reader.fold.recognises(text);
    for (const object of cluster.allObjects())
      for (const message of statusMessages(object, cluster, isWanted)) reader.addMessage(message);

    const diagnosis = diagnose(reader.fold, this.#rules, this.#signatures, cluster, ignore);
    const builder = new FindingBuilder(cluster, language);
    const build = (forest: Forest) => builder.build(forest.get(undefined) ?? [], forest);
    const findings = build(diagnosis.active);
    const ignored = build(diagnosis.ignored);
    const doubt = whyInconclusive({ formats: reader.formats, gaps }, cluster, language);
    const verdict = findings.length > 0 ? "problems" : doubt === undefined ? "none-found" : "inconclusive";
    const report: Report = {
      schemaVersion: 1,
      language,
      verdict,
      findings,
      resolved: build(diagnosis.resolved),
      ignored,
      notes: builder
        .build(diagnosis.notes)
        .map(({ signature, title, cause, evidence }) => ({ signature, title, text: cause, evidence })),
      cluster: summarise(cluster),
      timeline: buildTimeline(diagnosis.all, cluster, timelineEntries),
      coverage: {
        inputs,
        formats: reader.formats,
        gaps,
        failedCommands: failedCommands(cluster),
        notChecked: notChecked(cluster, reader.speakers, language),
        unrecognisedErrors: reader.unrecognised.mostFrequent(),
        inconclusive: verdict === "inconclusive" ? doubt : undefined,
      },
    };
    // The round trip drops the keys that are undefined, so that the object and its JSON are the same.
    return JSON.parse(JSON.stringify(report)) as Report;
  }
}

/** Matches the documents of one text against signatures. It is pure: the same input gives the same report. */
export function match(
  documents: readonly Document[],
  signatures: readonly Signature[],
  options: MatchOptions = {},
): Report {
  const { name = "text", ...rest } = options;
  const matcher = new Matcher(signatures);
  for (const run of ascendingRuns(documents)) matcher.add(run, { input: name, file: name });
  return matcher.finish({ ...rest, inputs: [{ name, files: 1 }], gaps: [] });
}

/** The documents of several texts may have been put into one list; line numbers start again at each. */
function ascendingRuns(documents: readonly Document[]): Document[][] {
  const runs: Document[][] = [];
  for (const document of documents) {
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (run && previous && document.startLine > previous.startLine) run.push(document);
    else runs.push([document]);
  }
  return runs;
}
