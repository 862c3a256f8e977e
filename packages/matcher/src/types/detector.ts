import type { Document, KubernetesObject } from "@ksbundle/parser";
import type { Cluster } from "../cluster/cluster.ts";
import type { Confidence, Subject } from "./report.ts";

/** A place to cite: a span of a document or of an object, narrowed to the first line that holds `words`. */
export interface Citation {
  of: Document | KubernetesObject;
  span?: { startLine: number; endLine: number };
  words?: string;
}

/** What a detector found. */
export interface Detection {
  /** The object, host or etcd member that it is about; absent where that is unknown. */
  about?: Subject;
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
  host?: string;
  count: number;
  values: Readonly<Record<string, string>>;
}

/** The code of a built-in signature that needs arithmetic or a join. */
export type Detector = (cluster: Cluster, matchesOf: (signature: string) => readonly Match[]) => Detection[];
