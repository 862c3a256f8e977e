export { describeFileError } from "./file-errors.ts";
export { openListed, openPath } from "./open-path.ts";
export { listBelow, rawPath, type Listed } from "./raw-names.ts";
