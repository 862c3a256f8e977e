export { analyze, openInputs, type Input } from "./analyze.ts";
export { entryText } from "./entry-text.ts";
export { readPacks } from "./read-pack.ts";
export { redactBundle, type Redaction } from "./redact-bundle.ts";
