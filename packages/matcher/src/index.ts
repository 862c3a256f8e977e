export { labelOf } from "./advice/alternatives.ts";
export { isAmong } from "./advice/conditions.ts";
export { fillCheck, fillFix, fillText, inLanguage, namesIn, SET_BY_SHELL } from "./advice/fill.ts";
export { DERIVED_NAMES } from "./advice/names.ts";
export { checksFor, fixesFor, riskOf } from "./advice/steps.ts";
export {
  defineCheck,
  type BuiltinSignature,
  type CheckContext,
  type Detail,
  type Findings,
  type Fault,
  type StateCheck,
} from "./checks/define.ts";
export { toEvidence } from "./evidence/quote.ts";
export type { Diagnosis, Forest } from "./diagnose.ts";
export { failingExamples } from "./examples.ts";
export { explains, names } from "./link/explains.ts";
export { match, Matcher, withReplacements, type MatchOptions } from "./matcher.ts";
export { applicationSpeaking } from "./matches/application-copy.ts";
export type { Match } from "./matches/match.ts";
export { shownSubject } from "./matches/place.ts";
export { cutLists, gapIn, isLoss, type LocalizedGap } from "./report/coverage.ts";
export { SignatureError } from "./signature-error.ts";
export type * from "./types/diff.ts";
export type * from "./types/report.ts";
export type * from "./types/signature.ts";
export type * from "./types/triage.ts";
