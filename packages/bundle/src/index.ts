export { BundleError } from "./errors.ts";
export { place } from "./layouts/index.ts";
export { DEFAULT_LIMITS, formatSize, LIMIT_FLAGS, type Limits } from "./limits.ts";
export { isLitter, readingOrder } from "./paths.ts";
export { readBundle } from "./read-bundle.ts";
export { sniff, SNIFF_BYTES } from "./sniff.ts";
export type * from "./types.ts";
export { LOST_FILES } from "./layouts/lost-files.ts";
