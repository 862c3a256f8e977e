export { BrowseError, type ObjectFilter } from "@ksbundle/browse";
export { BundleError } from "@ksbundle/bundle";
export type {
  Check,
  ClusterSummary,
  Confidence,
  Coverage,
  Evidence,
  Finding,
  Fix,
  Gap,
  Language,
  Note,
  Report,
  Risk,
  Severity,
  Signature,
  Subject,
  TimelineEntry,
} from "@ksbundle/matcher";
export { renderHtml, renderMarkdown, renderText } from "@ksbundle/report";
export type { Localized, LocalizedError } from "@ksbundle/text";
export type { AnalyzeOptions } from "../analyze-inputs.ts";
export type { LoadOptions, Progress } from "../load.ts";
export type { Limits } from "../limits.ts";
export { analyze, type Input } from "../node/analyze.ts";
export { openBundle, type Bundle } from "../node/open-bundle.ts";
