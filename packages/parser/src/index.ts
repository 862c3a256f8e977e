export type * from "./types/common.ts";
export type * from "./types/document.ts";
export type * from "./types/errors.ts";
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
export { dependsOnDigits, readPlainRecord } from "./formats/logs/plain-record.ts";
export type { Start } from "./cut/cutter.ts";
export { createParser, createParserAt, parse, type Parser, parseStream } from "./parse.ts";
export { decodeText } from "@ksbundle/text";
export { readInvocation, type Invocation } from "./commands/arguments.ts";
export { END_OF_DUMPED_LOG, startOfDumpedLog } from "./cut/dump-markers.ts";
export { isNamespaced, kindOf } from "./formats/kubectl/kinds.ts";
export { toNumber } from "./formats/host/scan.ts";
export { isRecord } from "./records.ts";
export { DEFAULT_YAML_LIMITS, HIGHEST_YAML_DEPTH, withDefaultYamlLimits } from "./formats/manifests/limits.ts";
export { countLineEnds, LineEnds } from "./text/line-ends.ts";
export { parseDescribedEvents } from "./formats/kubectl/describe/description.ts";
export { kindsOf, readListRequest, type ListRequest } from "./commands/listing.ts";
export * from "./messages/index.ts";
export type { FieldPath, FieldReading } from "./fields/field.ts";
export { readCustomFields, type CustomFields } from "./fields/custom.ts";
export { readField } from "./fields/read-field.ts";
export { readError } from "./errors/read-error.ts";
export {
  continuesError,
  isAnswerToLook,
  isMereWrapper,
  isPastOutput,
  isTimed,
  readsLikeError,
} from "./errors/bare-lines.ts";
export { errorsIn, looseStatements } from "./errors/in-document.ts";
export { MAY_END_RUN, readOutcome, tellsOfExit, tellsOfFailedStart, tellsOfFailedStep } from "./errors/outcomes.ts";
export { isRoutine } from "./errors/routine.ts";
export { FAILED_CALL } from "./errors/reasons.ts";
export type { Outline } from "./formats/manifests/shapes/check.ts";
export { outlineOf, TYPED_KINDS } from "./formats/manifests/shapes/index.ts";
