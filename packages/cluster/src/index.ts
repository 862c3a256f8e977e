export { append, compareText, detach, ensure, groupBy, isDefined, Memo, uniqueBy } from "./collections.ts";
export { DERIVED_FACTS, derivedFacts, HOST_FACTS, hostFacts } from "./facts.ts";
export type { ContainerLog } from "./container-log.ts";
export { Impact } from "./graph/impact.ts";
export { addressesIn, isOwnAddress, type Call } from "./graph/calls.ts";
export { backendsOf, type Edge, type Relation } from "./graph/references.ts";
export { awaited, waitFor, type Wait } from "./graph/waits.ts";
export { addressOf, isNetworkEndpoint, type EtcdMember } from "./hosts/etcd.ts";
export { nodeAddress } from "./hosts/hosts.ts";
export { layoutOf, type Installer } from "./hosts/installer.ts";
export type { EtcdSetup } from "./hosts/etcd-setup.ts";
export { agreed } from "./hosts/settings.ts";
export { isMasterNode, pathsOfOwnCopy, rolesOf, type Site } from "./hosts/site.ts";
export { DifferentClustersError } from "./identity.ts";
export { Inventory } from "./inventory.ts";
export { joinMarks, kinshipOf, marksOf, type Kinship, type Marks } from "./marks.ts";
export { messagesOf } from "./messages/from-snapshot.ts";
export type { LoggedError } from "./logs/gist.ts";
export { blockStart, CONTEXT_LINES, linesOf } from "./logs/keep.ts";
export type { Carrier, LogMessage, Message, MessageReader, Paragraph } from "./messages/message.ts";
export { nearMiss } from "./near-miss.ts";
export type { DeferredDescription } from "./objects/deferred.ts";
export type { DocumentOf } from "./objects/documents.ts";
export { lastSeenOf, type EventSeries } from "./objects/events.ts";
export type { Field, Path } from "./objects/fields.ts";
export type { Extent, List } from "./objects/lists.ts";
export {
  detailOf,
  inOrderOfAuthority,
  isManifest,
  newestObservations,
  type Observation,
} from "./objects/observation.ts";
export { resolveKind } from "./objects/other-kinds.ts";
export type { ObjectOfKind } from "./objects/store.ts";
export { findLine, type Citation, type Place } from "./place.ts";
export { at, changes, type Change } from "./revisions/changes.ts";
export { ageOfRevision, differenceOf, serves, type Revision, type Rollout } from "./revisions/rollouts.ts";
export { Snapshot, YOUNG_SECONDS, type Circumstances } from "./snapshot.ts";
export { lastWordsOfPod, lastWordsOfUnit, toLastWords, type LastWords } from "./errors/last-words.ts";
export { failuresIn, type PastedFailure } from "./errors/pasted.ts";
export { DocumentText, isPickedOut, type FileText, type Source } from "./source.ts";
export { conditionOf, conditionsOf, isNodeReady } from "./state/conditions.ts";
export { cameUpAfter, type FailingCall } from "./state/failing-calls.ts";
export { isBetweenKills, restartedLately, STEADY_AFTER_SECONDS } from "./state/health.ts";
export { outageOf, totalOutageOf, type Outage } from "./state/outage.ts";
export { outcomeOf, secondsAgo, type Outcome } from "./state/outcome.ts";
export {
  blockingInitContainer,
  containerStatuses,
  finishedInitContainers,
  lastExit,
  lastRunSeconds,
  restartsOf,
  troubledContainer,
  wasKilled,
  type PodState,
} from "./state/pod-state.ts";
export { isOvercome, isStaleProbeFailure, youngAndFailing } from "./state/progress.ts";
export { Recovery, type CounterEvidence } from "./state/recovery.ts";
export { isMachine, keyOf, namespacesAgree, subject, subjectOf, THE_CLUSTER, type Subject } from "./subjects.ts";
export type { Bundle, Origin } from "./time/bundles.ts";
export { earliest, isLater, latest, offsetOf, secondsBetween } from "./time/compare.ts";
export { isCheckpoint, type Log, type LogOrigin } from "./time/log.ts";
export { mainCommandsFailed, unseenAreas, type Area } from "./unseen.ts";
export { speakerOf } from "./messages/from-documents.ts";
export { tellsOfError } from "./logs/gist.ts";
