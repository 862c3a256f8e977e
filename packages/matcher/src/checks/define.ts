import type { Citation, DocumentOf, ObjectOfKind, Path, Place, Snapshot, Subject } from "@ksbundle/cluster";
import type { Document, KubernetesObject, TypedObject } from "@ksbundle/parser";
import type { Match } from "../matches/match.ts";
import type { Confidence, Language } from "../types/report.ts";
import type { Signature } from "../types/signature.ts";

/** What a check found. */
export interface Fault {
  /** The object, host or etcd member that it is about; absent where that is unknown. */
  about?: Subject;
  /** The subject to show, where it is not `about`. */
  subject?: Subject;
  host?: string;
  confidence: Confidence;
  /** Values for the `{{names}}` of the advice. */
  values?: Record<string, string | undefined>;
  /** Sentences with the values that disagree. They open the finding's cause. */
  details?: readonly Detail[];
  cite?: (Citation | Place)[];
  /** Further subjects that the finding names. */
  related?: readonly Subject[];
  /** What suffers from it, beyond what the cluster's graph shows. Their symptoms become its effects. */
  affects?: readonly Subject[];
  /** Of a note: it is told with the root cause of these objects' trouble, and not at all where they have none. */
  accompanies?: readonly Subject[];
  /** Matches that it rests on; their evidence becomes its own. */
  restsOn?: readonly Match[];
  /** What `about` depends on, beyond what the cluster's graph shows. */
  waitsFor?: readonly Subject[];
  /** Something that it depends on is broken. It is shown as an effect of that, and else not at all. */
  onlyAsEffect?: boolean;
  /** Symptoms that follow from it, whatever the signatures say. Whatever is broken among what it depends on explains it in turn. */
  accountsFor?: readonly Match[];
  /** It says what the symptoms of `about` mean, and not why. Whatever explains those explains this too. */
  sumsUp?: boolean;
  /** Others do the subject's work, so this alone is no more than a warning. */
  isRedundant?: boolean;
  /** A workload that serves none of its callers for it, though no pod fails. It weighs as one that is down. */
  takesDown?: Subject;
}

interface Refinement extends Partial<Omit<Fault, "restsOn" | "about" | "subject">> {
  /** `null` takes back the one that the signature names. */
  subject?: Subject | null;
  /** The fault lies outside of the cluster's own parts, so it breaks none of them and is a finding of its own. */
  isConfined?: boolean;
}

export type Detail = Record<Language, string>;

/** A field of an object; or the whole list of a kind, in a namespace if it has one, and then perhaps a field of each. */
export type Need = { of: KubernetesObject; field: Path } | { list: string; namespace?: string; field?: Path };

export interface CheckContext {
  cluster: Snapshot;
  /** Whether the input shows all of these. If not, the report says what was not checked, so ask only once there is a suspicion. */
  has: (...needs: Need[]) => boolean;
  /** The active matches of the clauses of a signature, or of a `family.*`. */
  matches: (id: string) => readonly Match[];
  report: (fault: Fault) => void;
  /** Adds to a match of the signature's own clauses what the Snapshot knows of it. */
  refine: (match: Match, more: Refinement) => void;
  /** Drops a match of the signature's own clauses, whose words turn out not to show this fault. */
  dismiss: (match: Match) => void;
}

type Kind = TypedObject["kind"] | "ComponentStatus" | "HorizontalPodAutoscaler";

/** What all other signatures have found and linked. */
export interface Findings {
  /** The active matches that nothing explains. */
  roots: readonly Match[];
  active: readonly Match[];
  /** With those that are over. */
  all: readonly Match[];
}

/** A kind of object, a format of document, each `match` of the signature's own clauses, the `cluster` once, or the others' `findings` once, as a last resort. */
export type Each = Kind | Document["format"] | "match" | "cluster" | "findings";

type ItemOf<Of extends Each> = Of extends "cluster"
  ? Snapshot
  : Of extends "findings"
    ? Findings
    : Of extends "match"
      ? Match & { isOver: boolean }
      : Of extends Document["format"]
        ? DocumentOf<Of>
        : Of extends Kind
          ? ObjectOfKind<Of>
          : never;

/** The code of a built-in signature, for what takes arithmetic or a join. */
export interface StateCheck<Of extends Each = Each> {
  each: Of | readonly Of[];
  check(item: ItemOf<Of>, context: CheckContext): void;
}

/** A signature with what only built-in ones can have. */
export interface BuiltinSignature extends Signature {
  isBuiltin?: boolean;
  stateChecks?: readonly StateCheck[];
}

export function defineCheck<const Of extends Each>(check: StateCheck<Of>): StateCheck {
  return check;
}
