export { analyze, openInputs, type Input } from "./analyze.ts";
export { openBrowser } from "./open-bundle.ts";
export { checkOutput, checkStandardOutput, type Output } from "./output/check.ts";
export { cannotWrite, writeWhole } from "./output/draft.ts";
export { withoutMembers } from "./output/inputs.ts";
export { watchPipes } from "./output/piped.ts";
export { readPacks } from "./read-pack.ts";
export { redactBundle } from "./redact-bundle.ts";
export { readMap } from "./redact/map-file.ts";
