import { Inventory, messagesOf, Snapshot, type Message, type MessageReader, type Paragraph } from "@ksbundle/cluster";
import type { Document, PartialTime } from "@ksbundle/parser";
import { version } from "../../../package.json";
import { diagnose, type Diagnosis, type Forest } from "./diagnose.ts";
import { Fold } from "./matches/fold.ts";
import { coverageOf, omittedFailedCommands, whyInconclusive, type LocalizedGap } from "./report/coverage.ts";
import { FindingBuilder, withDownCut } from "./report/findings.ts";
import { lacksOf } from "./report/lacks/index.ts";
import { summarise } from "./report/summary.ts";
import { buildTimeline } from "./report/timeline.ts";
import { UnrecognisedErrors } from "./report/unrecognised.ts";
import { whyFirst } from "./report/weight.ts";
import { RuleSet, type Rule, type Wording } from "./rules/rule-set.ts";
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

export interface ReportOptions extends Pick<MatchOptions, "language" | "ignore">, Pick<Coverage, "inputs"> {
  gaps: readonly LocalizedGap[];
  timelineEntries?: number;
  /** Is shown the matches behind the findings. */
  onDiagnosis?: (diagnosis: Diagnosis) => void;
}

/** Reads the messages of logs as they pass, and then reports on the Snapshot of the same input. */
export class Matcher implements MessageReader {
  readonly #signatures: readonly Signature[];
  readonly #rules: RuleSet;
  readonly #fold: Fold;
  readonly #unrecognised = new UnrecognisedErrors();

  /** Of two signatures with one id, the later counts. */
  constructor(signatures: readonly Signature[]) {
    this.#signatures = withReplacements(signatures);
    this.#rules = new RuleSet(this.#signatures);
    this.#fold = new Fold(this.#rules);
  }

  get matchCount(): number {
    return this.#fold.size;
  }

  /** Whether a signature could match the message, or any that differs from it only in digits. */
  mayMatch(message: Wording): boolean {
    return this.#fold.mayMatch(message);
  }

  read(message: Message): Rule[] {
    const matched = this.#fold.add(message);
    if (matched.every(({ role }) => role === "condition" || role === "copy")) this.#unrecognised.add(message);
    return matched;
  }

  /** A stretch counts only for a signature that none of the lines matched alone. */
  readParagraph({ lines, stretches }: Paragraph): void {
    const keyOf = ({ signature, role }: Rule) => role + signature.id;
    const seen = new Set(lines.flatMap((message) => this.read(message)).map(keyOf));
    for (const message of stretches) {
      for (const rule of this.#fold.add(message, (each) => seen.has(keyOf(each)))) seen.add(keyOf(rule));
    }
  }

  release(): void {
    this.#fold.release();
    this.#unrecognised.release();
  }

  report(cluster: Snapshot, options: ReportOptions): Report {
    const { language = "en", ignore = [], timelineEntries = TIMELINE_ENTRIES } = options;
    for (const message of messagesOf(cluster)) this.read(message);
    const diagnosis = diagnose(this.#fold, this.#rules, this.#signatures, cluster, ignore);
    options.onDiagnosis?.(diagnosis);
    const builder = new FindingBuilder(cluster, language);
    const build = (forest: Forest) => builder.build(forest.get(undefined) ?? [], forest).map(withDownCut);
    const findings = build(diagnosis.active);
    const coverage = coverageOf(cluster, options, this.#unrecognised.mostFrequent(cluster), language);
    const doubt = findings.length > 0 ? undefined : whyInconclusive(coverage, cluster, diagnosis, language);
    const timeline = buildTimeline(diagnosis.all, cluster, timelineEntries);
    const omitted = Object.entries({
      timeline: timeline.omitted,
      failedCommands: omittedFailedCommands(cluster),
    }).filter(([, count]) => count > 0);
    const report: Report = {
      schemaVersion: 1,
      ksbundleVersion: version,
      language,
      collectedAt: cluster.collectedAt,
      verdict: findings.length > 0 ? "problems" : doubt === undefined ? "none-found" : "inconclusive",
      findings,
      whyFirst: whyFirst(findings, language),
      resolved: build(diagnosis.resolved),
      ignored: build(diagnosis.ignored),
      notes: builder
        .build(diagnosis.notes)
        .map(({ signature, title, cause, evidence }) => ({ signature, title, text: cause, evidence })),
      cluster: summarise(cluster),
      timeline: timeline.entries,
      coverage: {
        ...coverage,
        ...lacksOf(cluster, { findings, gaps: coverage.gaps, wanted: diagnosis.unmet.kinds() }, language),
        inconclusive: doubt,
      },
      omitted: omitted.length > 0 ? Object.fromEntries(omitted) : undefined,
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
  const { name = "text", now, ...rest } = options;
  const matcher = new Matcher(signatures);
  const inventory = new Inventory(matcher);
  for (const run of ascendingRuns(documents)) inventory.add(run, { input: name, file: name });
  const cluster = new Snapshot(inventory, { origins: now ? [{ input: name, folder: "", collectedAt: now }] : [] });
  return matcher.report(cluster, { ...rest, inputs: [{ name, files: 1 }], gaps: [] });
}

/** A signature that replaces another still follows from the same causes, unless it says what it needs. */
export function withReplacements(signatures: readonly Signature[]): Signature[] {
  const byId = new Map<string, Signature>();
  for (const signature of signatures) {
    const { needs, needsIn } = byId.get(signature.id) ?? {};
    byId.set(signature.id, needs && !signature.needs ? { ...signature, needs, needsIn } : signature);
  }
  return [...byId.values()];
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
