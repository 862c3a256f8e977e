export type * from "./types/common.ts";
export type * from "./types/document.ts";
export type * from "./types/etcd.ts";
export type * from "./types/host.ts";
export type * from "./types/installers.ts";
export type * from "./types/kubectl.ts";
export type * from "./types/logs.ts";
export type * from "./types/objects.ts";

export { parseAge } from "./values/age.ts";
export { toPartialTime } from "./values/partial-time.ts";
export { parseQuantity } from "./values/quantity.ts";
export { parseTime, type ParsedTime, type TimeAssumptions } from "./values/time.ts";
export { compareVersions, parseVersion, type Version } from "./values/version.ts";
export { completeHints, isLog } from "./commands/hints.ts";
export { readLogLine } from "./formats/logs/record.ts";
export { createParser, parse, type Parser, parseStream } from "./parse.ts";
export { decodeText } from "./text/decoder.ts";
export { sniffUtf16 } from "./text/encoding.ts";
