export { analyzeInputs, type AnalyzeOptions } from "./analyze-inputs.ts";
export { Browser, type OpenInputs } from "./browser.ts";
export { compare } from "./diff/compare.ts";
export { survey, type Survey } from "./diff/survey.ts";
export { SkippedObjects, type Limits } from "./limits.ts";
export { isChoiceOfCluster, load, toGap, type Loaded, type LoadOptions, type Progress } from "./load.ts";
export { loadPacks } from "./packs.ts";
export { redactInputs, type CopyOptions, type Redaction } from "./copy/redact-inputs.ts";
