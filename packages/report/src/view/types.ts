import type { Severity, Subject } from "@ksbundle/matcher";

/** The part of a list that a view shows. */
export interface Shortlist<Item> {
  shown: Item[];
  omitted: number;
}

/** A cited line, in three parts around the words that matched. */
export interface Excerpt {
  before: string;
  words: string;
  after: string;
}

/** Words, among which the names of subjects can be told apart. */
export type Phrase = (string | { text: string; subject: Subject })[];

export interface Citation {
  /** `file:line` */
  place: string;
  source: { input: string; file: string };
  line: number;
}

export interface QuoteView extends Citation {
  /** The line is a row, whose columns mean something only while they line up. */
  isTable: boolean;
  excerpt: Excerpt;
  whole: Excerpt;
  above: string[];
  below: string[];
}

export interface StepView {
  text: string;
  /** The warning that a step with a risk carries. */
  danger?: string;
  /** The names in its commands that the reader must replace. */
  blanks?: string[];
  runs: { where?: string; commands: string[] }[];
  /** What the input shows in place of a command. */
  answers: { heading: string; lines: string[] }[];
}

export interface FindingView {
  signature: string;
  severity: Severity;
  certainty: string;
  title: string;
  cause: string;
  subjects: string;
  /** The workloads that are out of service. */
  down?: string;
  /** The same two as phrases, and `all` that they name only some of. */
  phrases: { subjects: Phrase; down?: Phrase; all: Record<"subjects" | "down", Phrase[]> };
  /** The object and the doubt that stand beside the title in a list of problems. */
  gist: string;
  seen?: string;
  quotes: QuoteView[];
  checks: StepView[];
  fixes: StepView[];
  /** Says that some subjects have no commands of their own. */
  adviceNote?: string;
  effects: FindingView[];
}

export interface Item {
  text: string;
  detail?: string;
  signature?: string;
  quote?: QuoteView;
  command?: string;
}

/** One of the short lists that follow the findings. */
export interface Section {
  title: string;
  items: Item[];
  /** How many of them a short report shows. */
  limit: number;
  /** How many more the Report itself leaves out. */
  omitted?: number;
}

export interface Verdict {
  tone: Severity | "inconclusive" | "none-found";
  headline: string;
  /** Says that the findings come from a part of the input. */
  caution?: string;
  details: string[];
}

/** A Report as it is to be read: chosen, worded, and with every text inert. The renderers only lay it out. */
export interface View {
  inputs: string;
  versions: string[];
  /** When, of which cluster, and by which release. */
  provenance: string[];
  verdict: Verdict;
  /** Nothing was understood, so the verdict is all there is to say. */
  isBlank: boolean;
  findings: FindingView[];
  sections: Section[];
  collect?: { title: string; how: string; command: string };
}

/** Options of `renderMarkdown` and `renderHtml`. */
export interface ViewOptions {
  /** Stop after the verdict and a line for each problem. */
  brief?: boolean;
  /** List every subject and quotation, and the advice for effects too. HTML always has them, folded. */
  verbose?: boolean;
}
