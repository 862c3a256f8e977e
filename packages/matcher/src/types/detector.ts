import type { Document, KubernetesObject } from "@ksbundle/parser";
import type { Cluster } from "../cluster/cluster.ts";
import type { Happening } from "../cluster/events.ts";
import type { Confidence, Subject } from "./report.ts";
import type { Signature } from "./signature.ts";

/** A place to cite: an event, an object or a span of a document, narrowed to the first line that holds `words`. */
export interface Citation {
  of: Document | KubernetesObject | Happening;
  span?: { startLine: number; endLine: number };
  /** Several are tried in turn, since each form of an object spells things its own way. */
  words?: string | string[];
}

/** What a detector found. */
export interface Detection {
  /** The object, host or etcd member that it is about; absent where that is unknown. */
  about?: Subject;
  /** The subject to show, where it is not `about`. */
  subject?: Subject;
  host?: string;
  confidence: Confidence;
  /** Values for the `{{names}}` of the advice. */
  values?: Record<string, string>;
  cite: Citation[];
  /** Matches that it rests on; their evidence becomes its own. */
  restsOn?: readonly Match[];
}

/** An active match of a signature's clauses. */
export interface Match {
  about?: Subject;
  /** What the finding would show: the signature's own `subject`, the host, or `about`. */
  subject: Subject;
  host?: string;
  count: number;
  values: Readonly<Record<string, string>>;
}

/** The code of a built-in signature that needs arithmetic or a join. */
export type Detector = (cluster: Cluster, matchesOf: (signature: string) => readonly Match[]) => Detection[];

/** What a workload's init containers wait for, in their order, for a pod whose own command is not shown. */
export interface Dependency {
  workload: string;
  namespace: string;
  /** `namespace` is the waiter's unless given, and `workload` has the Service's name unless given. */
  gates: { service: string; namespace?: string; workload?: string; container?: string }[];
}

/** A signature with what only built-in ones can have. */
export interface BuiltinSignature extends Signature {
  detect?: Detector;
  /** A further test of each message that a clause matches, for one that takes arithmetic. */
  accepts?: (message: string) => boolean;
  /** Its clauses count only for objects that `detect` finds too, or whose state is not shown. */
  detectorDecides?: boolean;
  dependencies?: readonly Dependency[];
}
