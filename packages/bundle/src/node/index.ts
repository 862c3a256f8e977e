export { describeFileError } from "./file-errors.ts";
export { openPath } from "./open-path.ts";
