import type { Pod } from "@ksbundle/parser";
import type { Cluster } from "../cluster/cluster.ts";
import type { Happening } from "../cluster/events.ts";
import { STEADY_AFTER_SECONDS } from "../cluster/health.ts";
import { containerStatuses, type PodState } from "../cluster/pod-state.ts";

/** A pod's way to running. A failure on one stage is over once the pod has reached a later one. */
const STAGES = ["scheduling", "attaching", "mounting", "sandbox", "image", "running"] as const;
type Stage = (typeof STAGES)[number];

const FAILED_STAGE: Record<string, Stage | undefined> = {
  FailedScheduling: "scheduling",
  FailedAttachVolume: "attaching",
  FailedMount: "mounting",
  FailedMapVolume: "mounting",
  NetworkNotReady: "sandbox",
  FailedCreatePodSandBox: "sandbox",
};

const REACHED_BY_EVENT: Record<string, Stage | undefined> = {
  Scheduled: "attaching",
  SuccessfulAttachVolume: "mounting",
  FailedCreatePodSandBox: "sandbox",
  Pulling: "image",
  Pulled: "image",
  Created: "image",
  Started: "image",
};

const REACHED_BY_STATE: Partial<Record<PodState, Stage>> = {
  preparing: "attaching",
  starting: "image",
  init: "image",
  crashing: "running",
  ready: "running",
  completed: "running",
};

const UNDONE_BY: Record<string, string | undefined> = {
  FailedCreate: "SuccessfulCreate",
  ProvisioningFailed: "ProvisioningSucceeded",
  ExternalProvisioning: "ProvisioningSucceeded",
  FailedBinding: "ProvisioningSucceeded",
  NodeNotReady: "NodeReady",
  NodeHasDiskPressure: "NodeHasNoDiskPressure",
  NodeHasInsufficientMemory: "NodeHasSufficientMemory",
  NodeHasInsufficientPID: "NodeHasSufficientPID",
};

/** Whether the event's object has since got past what the event complains of. */
export function isOvercome(event: Happening, cluster: Cluster): boolean {
  const later = cluster.eventsOf(event).filter((other) => follows(other, event));
  const object = event.about && cluster.find(event.about);

  if (event.reason === "FailedCreate" && object) {
    const { wanted, existing } = cluster.replicas(object) ?? {};
    if (wanted !== undefined && existing !== undefined) return existing >= wanted;
  }
  if (event.reason === "FailedScheduling" && later.some((other) => isNewerVerdict(other, event))) return true;
  const undoing = UNDONE_BY[event.reason ?? ""];
  if (undoing)
    return later.some(
      (other) => other.reason === undoing && (event.reason !== "FailedCreate" || other.age !== event.age),
    );

  const pod = object?.kind === "Pod" ? object : undefined;
  if (isPullFailure(event)) return isPulled(event, later, pod, cluster);

  if (event.reason === "BackOff" && !pod) {
    return later.some(
      ({ reason, age = 0 }) => reason === "Started" && age >= STEADY_AFTER_SECONDS && age < (event.age ?? 0),
    );
  }

  const failed = FAILED_STAGE[event.reason ?? ""];
  if (!failed) return false;
  const reached = [...later.map((other) => REACHED_BY_EVENT[other.reason ?? ""]), pod && stageOf(pod, cluster)];
  return reached.some((stage) => stage !== undefined && STAGES.indexOf(stage) > STAGES.indexOf(failed));
}

/** Each of the scheduler's messages lists all that stands in the way at that moment. */
function isNewerVerdict({ reason, message = "", age }: Happening, earlier: Happening): boolean {
  return (
    reason === "FailedScheduling" &&
    message.includes("nodes are available") &&
    (earlier.age ?? 0) - (age ?? Infinity) >= 60
  );
}

/** Ages are rounded, so between equal ones the order of the text decides. */
function follows(event: Happening, earlier: Happening): boolean {
  if (event.age !== undefined && earlier.age !== undefined && event.age !== earlier.age) return event.age < earlier.age;
  const sameFile = event.quote.sheet.source === earlier.quote.sheet.source;
  return sameFile && event.quote.span.startLine > earlier.quote.span.startLine;
}

function stageOf(pod: Pod, cluster: Cluster): Stage | undefined {
  const state = cluster.stateOf(pod);
  // A table prints `Init:0/1` also for a pod that has not started anything yet.
  if (state === "init" && containerStatuses(pod).length === 0 && /^Init:0\//.test(pod.printed?.status ?? ""))
    return "attaching";
  if (containerStatuses(pod).some((status) => status.state?.running)) return "image";
  return (state && REACHED_BY_STATE[state]) ?? (pod.spec?.nodeName ? "attaching" : undefined);
}

function isPullFailure({ reason = "", message = "" }: Happening): boolean {
  return (
    /^(?:Failed|BackOff|ErrImageNeverPull|InspectFailed)$/.test(reason) &&
    /^[^:]*(?:pull(?:ing)? image|Image)|ErrImage|ImagePull/.test(message)
  );
}

function isPulled(event: Happening, later: Happening[], pod: Pod | undefined, cluster: Cluster): boolean {
  const state = pod && cluster.stateOf(pod);
  if (state === "crashing" || state === "ready") return true;
  const image = /image "([^"]+)"/.exec(event.message ?? "")?.[1];
  return (
    state !== "starting" &&
    later.some(({ reason, message = "" }) => reason === "Pulled" && (!image || message.includes(`"${image}"`)))
  );
}
