export { analyzeInputs, type AnalyzeOptions, type Progress } from "./analyze-inputs.ts";
