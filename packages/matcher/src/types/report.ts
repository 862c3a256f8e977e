import type { Subject } from "@ksbundle/cluster";
import type { Language } from "@ksbundle/text";

export type { Language, Subject };

/** `critical`: something that the cluster or its users need is down. */
export type Severity = "critical" | "warning";

/** What a fault strikes: the control plane; a node or a service of the whole cluster; all of a workload; or a part of one. */
export type Tier = "control-plane" | "cluster" | "workload" | "degraded";

/** How far the evidence establishes the cause. */
export type Confidence = "confirmed" | "likely" | "possible";

/** A quotation from the input, with its secrets masked. */
export interface Evidence {
  input: string;
  file: string;
  /** 1-based. */
  line: number;
  /** The original text that starts on that line. A very long line is cut to an excerpt. */
  text: string;
  /** The part of `text` that matched. */
  words?: string;
  context: { before: string[]; after: string[] };
}

/** A way to confirm a finding. */
export interface Check {
  text: string;
  /** A name that the input does not show stands in capitals, such as `NAMESPACE`. */
  command?: string;
  /** The names in the command that the reader must replace. */
  blanks?: string[];
  /** Where to run the command. */
  host?: string;
  /** The step fits one kind of site, and the input does not tell the kind: `With Docker:`. The text has these words too. */
  alternative?: string;
  /** What the input shows of the command's output. A part of the command whose answer has `lines` is left out of `command`. */
  answers?: CheckAnswer[];
}

/** What a command that only looks would print, as the input has it. */
export interface CheckAnswer {
  command: string;
  input: string;
  file: string;
  /** Where the listing, the object or the first of the lines starts. */
  line: number;
  /** Masked. Empty if the command would print nothing, and absent if there are too many to show. */
  lines?: string[];
}

/** `disrupts`: it stops or restarts something that may still work. `loses-data`: what it removes may not come back. */
export type Risk = "disrupts" | "loses-data";

/** A step of the remedy. A blank in its command is `${NAME:?}`, at which a shell stops. */
export interface Fix extends Check {
  /** The step has a risk. */
  destructive: boolean;
  risk?: Risk;
}

/** One fault, with what follows from it. */
export interface Finding {
  signature: string;
  severity: Severity;
  /** The heaviest of its own and its effects'. Absent where nothing is known to be out of service. */
  tier?: Tier;
  /** The first 20 workloads that it leaves with no ready pod or no way in. The kind is `Workload` where only pods show it. */
  down?: Subject[];
  confidence: Confidence;
  /** The finding states what is seen; its cause is not established. */
  symptomOnly: boolean;
  title: string;
  cause: string;
  subjects: Subject[];
  /** How often it was logged or reported. */
  count?: number;
  /** ISO 8601, without the zone, or the year too (`--03-23T10:27:46`), where the input lacks them. */
  firstSeen?: string;
  lastSeen?: string;
  evidence: Evidence[];
  checks: Check[];
  fixes: Fix[];
  /** Fixes with a risk are left out, since the cause is only `possible`. */
  fixesWithheld?: boolean;
  /** The ids of the notes that its cause, evidence and advice include. */
  notes?: string[];
  /** How many more workloads are `down`, and for how many more subjects there would be `commands`. */
  omitted?: { down?: number; commands?: number };
  effects: Finding[];
}

/** Something true that is no fault. */
export interface Note {
  signature: string;
  title: string;
  text: string;
  evidence: Evidence[];
}

/** The cluster at a glance. */
export interface ClusterSummary {
  /** The uid of the namespace `kube-system`, or else of the Service `kubernetes`. */
  id?: string;
  versions: { kubernetes?: string; kubectl?: string; kubesphere?: string; etcd?: string; runtime?: string };
  nodes: { name: string; ready?: boolean; roles?: string[]; version?: string; address?: string }[];
  etcdMembers: {
    id: string;
    name?: string;
    endpoint?: string;
    version?: string;
    leader?: boolean;
    answers?: boolean;
    /** It answers without an error. One that has no leader answers, and is not healthy. */
    healthy?: boolean;
  }[];
  /** How many objects the input shows, by kind. A kind that it does not show is absent, not zero. */
  counts: Record<string, number>;
}

/** An event or a matched log line. */
export interface TimelineEntry {
  /** In UTC where the input gives a zone, else as it was printed. */
  time: string;
  /** What had to be taken from elsewhere in the input to place this entry among the others. */
  assumed?: ("year" | "zone")[];
  host?: string;
  subject?: Subject;
  signature?: string;
  count?: number;
  input: string;
  file: string;
  line: number;
  text: string;
}

/** A part of the input that could not be read, or not to its end. */
export interface Gap {
  input: string;
  file?: string;
  reason:
    | "truncated"
    | "corrupt"
    | "limit"
    | "empty"
    | "binary"
    | "unreadable"
    | "sensitive"
    | "not-collected"
    | "own-report";
  /** In the report's language. */
  detail: string;
  /** What was not collected matters so much that finding nothing proves nothing. */
  essential?: boolean;
}

/** Why the collector got nothing from a host over ssh. A `silent` host gave no sign of life. */
export type SshFailure =
  "silent" | "refused" | "unknown-name" | "unknown-key" | "changed-key" | "denied" | "no-sudo" | "timed-out" | "failed";

/** A machine that the input has facts from, or that the report would need them from. */
export interface HostCoverage {
  name: string;
  /** `some`: a paste, or a bundle that is not whole. */
  facts: "collected" | "some" | "none";
  ssh?: SshFailure;
}

/** One run of the collector that gathers what the report lacks. */
export interface Collection {
  command: string;
  /** Where to run it. On any master, if absent. */
  host?: string;
  /** What its flags ask for. */
  hosts: string[];
  namespaces: string[];
  appLogs: boolean;
}

/** What was read, what was not understood, and what could not be checked. */
export interface Coverage {
  inputs: { name: string; files: number; layout?: string }[];
  /** How many lines were read in each format; `loose` counts those that fit none. */
  formats: Record<string, number>;
  gaps: Gap[];
  failedCommands: { command?: string; host?: string; evidence: Evidence }[];
  /** Areas of which the input shows nothing, each with a way to see it. `collect` gathers those `inCollection`. */
  notChecked: { area: string; text: string; command: string; inCollection?: boolean }[];
  /** Masters first. Absent from the reports of 0.1.0. */
  hosts?: HostCoverage[];
  /** Absent where nothing is lacking that the collector could get. */
  collect?: Collection;
  /** The most frequent error lines that no signature knows, grouped by their template. */
  unrecognisedErrors: { template: string; count: number; evidence: Evidence }[];
  /** When the oldest and the newest bundle were collected, where that is over an hour apart. */
  collectedBetween?: [first: string, last: string];
  /** Why the verdict is `inconclusive`, in one line. */
  inconclusive?: string;
}

/** The result of an analysis. Every view shows only what is in here. */
export interface Report {
  schemaVersion: 1;
  /** Absent from the reports of 0.1.0. */
  ksbundleVersion?: string;
  language: Language;
  /** When the newest bundle was collected, where one says so. */
  collectedAt?: string;
  verdict: "problems" | "inconclusive" | "none-found";
  /** Active root causes, most important first. */
  findings: Finding[];
  /** Why the first finding leads, where there are several. */
  whyFirst?: string;
  resolved: Finding[];
  ignored: Finding[];
  notes: Note[];
  cluster: ClusterSummary;
  timeline: TimelineEntry[];
  coverage: Coverage;
  /** How many more entries these lists would have. */
  omitted?: { timeline?: number; failedCommands?: number };
}
