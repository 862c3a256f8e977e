import type { Finding, Language, Report, Subject } from "./report.ts";

/** Why an input cannot tell whether a fault is there. */
export interface Doubt {
  reason:
    | "other-cluster"
    | "older"
    | "no-api"
    | "host-missing"
    | "object-missing"
    | "less-detail"
    | "log-missing"
    | "events-missing"
    | "output-missing"
    | "other-text"
    | "still-failing"
    | "still-absent"
    | "unsettled"
    | "scaled-to-zero";
  /** The host or object that it concerns. */
  subject?: Subject;
  /** The unit, file or command that is missing. */
  what?: string;
}

/** A finding of BEFORE that AFTER shows to be over. */
export interface FixedFinding extends Finding {
  /** Its subjects that were deleted, and not mended. */
  gone?: Subject[];
}

/** A finding of AFTER that BEFORE had too. */
export interface RemainingFinding extends Finding {
  /** Subjects that had the fault and are rid of it. */
  mended?: Subject[];
  /** Subjects that had the fault, and of which AFTER does not tell. */
  unchecked?: Subject[];
  /** Subjects that did not have it before. */
  added?: Subject[];
  /** The titles of the symptoms of BEFORE whose cause this is. */
  causeOf?: string[];
  /** The title of the new finding from which it now follows. */
  followsFrom?: string;
}

/** A finding of AFTER that BEFORE did not have. */
export interface NewFinding extends Finding {
  /** BEFORE could not have shown it, so it may be older. */
  mayBeOlder?: boolean;
}

/** A finding of BEFORE that AFTER could not check. */
export interface UnknownFinding extends Finding {
  doubts: Doubt[];
  /** Those of its subjects that are rid of it. */
  mended?: Subject[];
}

/** Something that both inputs show, and that differs. Values are masked. */
export interface ClusterChange {
  area: "version" | "node" | "image" | "configuration" | "object";
  change: "added" | "removed" | "changed";
  /** Absent for the cluster's versions. */
  subject?: Subject;
  /** The program, container, field or file. Absent where the subject itself came or went. */
  field?: string;
  /** Of a file: the lines that only it has. Absent where the field is unset. */
  before?: string;
  after?: string;
}

/** The report on one of the two inputs, without its findings. */
export type DiffSide = Omit<Report, "findings" | "whyFirst" | "resolved" | "ignored" | "notes" | "timeline">;

/** What `ksbundle diff` gives. */
export interface Diff {
  schemaVersion: 1;
  ksbundleVersion?: string;
  language: Language;
  /** AFTER's. */
  verdict: Report["verdict"];
  before: DiffSide;
  after: DiffSide;
  /** With either, nothing counts as fixed. */
  cautions: ("different-clusters" | "after-is-older")[];
  fixed: FixedFinding[];
  remaining: RemainingFinding[];
  new: NewFinding[];
  unknown: UnknownFinding[];
  changes: ClusterChange[];
}
