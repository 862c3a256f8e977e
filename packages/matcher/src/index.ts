export { Cluster } from "./cluster/cluster.ts";
export type { DeferredDescription } from "./cluster/deferred.ts";
export { addressOf, isNetworkEndpoint } from "./cluster/etcd.ts";
export { lastSeenOf, type Happening } from "./cluster/events.ts";
export { isNodeReady, restartedLately } from "./cluster/health.ts";
export { nodeAddress } from "./cluster/hosts.ts";
export { Inventory } from "./cluster/inventory.ts";
export { detailOf, type Sighting } from "./cluster/objects.ts";
export {
  blockingInitContainer,
  containerStatuses,
  restartsOf,
  troubledContainer,
  type PodState,
} from "./cluster/pod-state.ts";
export { compareText, ensure, groupBy, isDefined, uniqueBy } from "./collections.ts";
export { DocumentSheet, type Sheet, type Source } from "./evidence/sheet.ts";
export { failingExamples } from "./examples.ts";
export { SignatureError } from "./signature-error.ts";
export { explains, names } from "./link/explains.ts";
export { match, Matcher, type MatchOptions } from "./matcher.ts";
export type { LogOrigin, SampledRecord } from "./messages/from-documents.ts";
export { fillCommand, fillText, inLanguage } from "./report/advice.ts";
export { rolesOf } from "./report/summary.ts";
export { keyOf, namespacesAgree, subject, subjectOf } from "./subjects.ts";
export { secondsBetween } from "./time.ts";
export type * from "./types/detector.ts";
export type * from "./types/report.ts";
export type * from "./types/signature.ts";
