import type { Carrier, CounterEvidence } from "@ksbundle/cluster";
import type { Confidence, Language, Risk, Severity } from "./report.ts";

/** A text in both languages. A user's pack may give English alone. */
export type Wording = string | ({ en: string } & Partial<Record<Language, string>>);

/** A test of one message. Phrases ignore case, spacing, quotes and backslashes. */
export interface MessageTest {
  /** Phrases that must all be there. */
  all?: string[];
  /** Phrases of which one must be there. */
  any?: string[];
  /** Phrases of which none may be there. */
  none?: string[];
  /** An RE2 pattern that must match too. Its named captures become values for the advice. */
  pattern?: string;
  /** The carriers that count; all, by default. */
  carriers?: Carrier[];
  /** The levels that count. A message without a level always does. */
  levels?: ("debug" | "info" | "warning" | "error" | "fatal")[];
  /** Parts of the name of the program, unit, pod or container that spoke. An unknown speaker always counts. */
  from?: string[];
}

/** Conditions that either sort of clause can have. */
export interface ClauseBase {
  /** How sure this clause makes the finding; `likely` by default. */
  confidence?: Confidence;
  /** The trouble, or else its object, must be this old, where the input tells: `2m`. */
  lasting?: string;
}

/** A clause that matches what a program said. */
export interface MessageClause extends MessageTest, ClauseBase {
  /** How many times it must have been said. */
  atLeast?: number;
  /** Another message that must be somewhere in the input. */
  alongside?: MessageTest;
  /** Another message that must be nowhere in the input. */
  without?: MessageTest;
  /** Whoever says this reports another's fault, so its host and pod are not the subject. */
  relayed?: boolean;
}

/** A value, one of several values, or a comparison. */
export type FieldTest =
  | string
  | number
  | boolean
  | (string | number)[]
  | { contains?: string; atLeast?: number; below?: number; present?: boolean };

/** A clause that matches the state of a Kubernetes object. */
export interface ObjectClause extends ClauseBase {
  kind: string;
  /** Tests by dotted path; `*` stands for one item of a list, the same in every path. */
  fields: Record<string, FieldTest>;
}

/** Names, each with the values that it may have. Case is ignored, and a `*` at either end stands for any text. */
export type Conditions = Record<string, string | number | (string | number)[]>;

/** A step of advice. `{{name}}` is filled in; in a text, `{{name|words}}` gives the words when the name is unknown. */
export interface Step {
  text: Wording;
  command?: string;
  host?: string;
  /** The step is left out unless these names are known. */
  needs?: string[];
  /** The kind of site that the step is for. It is left out on another kind, and is a labelled alternative where the input does not tell. */
  site?: Conditions;
  /** The step is left out unless all of these are known to hold. */
  when?: Conditions;
  /** The step is left out where one of these is known to hold. */
  unless?: Conditions;
  /** The step has a risk; `loses-data`, unless `risk` says otherwise. */
  destructive?: boolean;
  risk?: Risk;
}

/** What a fault can take down, such as `pod-start` or `api`. A cause and its effect meet in the same word. */
export type Part = string;

/** One known cause of failure. */
export interface Signature {
  /** `family.name` */
  id: string;
  severity: Severity | "note";
  /** What it can explain: its object's relations, all on its host, or everything. */
  scope: "object" | "host" | "cluster";
  symptomOnly?: boolean;
  /** The part of the control plane that has the fault. Where an application's own copy of it speaks, only that pod has it. */
  component?: "etcd";
  /** Any one clause makes a match. */
  match?: (MessageClause | ObjectClause)[];
  /** RE2 patterns that are tried on a matched message for their named captures alone. */
  captures?: string[];
  /** A subject other than the object or host that the message is about. */
  subject?: { kind: string; name: string; namespace?: string };
  /** The parts of a cluster that it takes down. It explains the signatures that need one of them. */
  breaks?: Part[];
  /** The parts of a cluster whose failure shows as this signature. */
  needs?: Part[];
  /** What it needs runs in these namespaces, so a fault of an object elsewhere does not reach it that way. */
  needsIn?: string[];
  /** Ids of further signatures that can follow from this one; `family.*` names a whole family. */
  explains?: string[];
  /** `object` alone, by default. */
  resolvedBy?: CounterEvidence[];
  /** Later messages that say that it is over. */
  endedBy?: MessageTest[];
  /** It is over once its log has gone on this long without it: `10m` by default, or `never`. */
  window?: string;
  /** The versions that it applies to, where the input tells. */
  versions?: Partial<Record<"kubernetes" | "kubesphere" | "etcd", { atLeast?: string; below?: string }>>;
  title: Wording;
  cause: Wording;
  checks?: Step[];
  fixes?: Step[];
  /** The kinds of cluster on which the lab has run a built-in signature's fixes as printed, and seen them work. */
  readonly fixRunOn?: ("units" | "kubeadm" | "docker")[];
  /** Texts on which it must be a root cause, and near misses on which it must not. */
  examples?: { fires: string[]; quiet: string[] };
}
