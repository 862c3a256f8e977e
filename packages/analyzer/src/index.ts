export { analyzeInputs, newestOf, toGap, type AnalyzeOptions, type Progress } from "./analyze-inputs.ts";
export { SkippedObjects, type Limits } from "./limits.ts";
