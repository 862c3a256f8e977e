import { parseAge, type Condition, type Job, type KubernetesObject, type Node, type Pod } from "@ksbundle/parser";
import { secondsBetween } from "../time.ts";
import type { Cluster } from "./cluster.ts";
import { containerStatuses, restartsOf } from "./pod-state.ts";

// Twice the kubelet's longest back-off: a container that still crashes has done so again by then.
export const STEADY_AFTER_SECONDS = 600;

function conditionOf(conditions: Condition[] | undefined, type: string): Condition | undefined {
  return conditions?.find((condition) => condition.type === type);
}

export function isNodeReady(node: Node): boolean | undefined {
  const condition = conditionOf(node.status?.conditions, "Ready");
  if (condition) return condition.status === "True";
  return node.printed?.status?.split(",").includes("Ready");
}

/** Undefined where the input does not tell, or where the object is up for the moment only. */
export function isHealthy(object: KubernetesObject, cluster: Cluster): boolean | undefined {
  switch (object.kind) {
    case "Pod":
      return isPodHealthy(object, cluster);
    case "Node": {
      const pressed = object.status?.conditions?.some(
        ({ type, status }) => status === "True" && /Pressure$|^NetworkUnavailable$/.test(type),
      );
      return pressed ? false : isNodeReady(object);
    }
    case "Job":
      return isJobHealthy(object, cluster);
    case "PersistentVolumeClaim": {
      const phase = object.printed?.status ?? object.status?.phase;
      if (object.metadata.deletionTimestamp) return false;
      return phase === undefined ? undefined : phase === "Bound";
    }
    default: {
      const { wanted, ready } = cluster.replicas(object) ?? {};
      if (wanted === undefined || ready === undefined) return undefined;
      if (ready < wanted) return false;
      // A rollout can stall while the old pods still serve.
      const stalled =
        object.kind === "Deployment" &&
        cluster.relations
          .ownedBy(object)
          .some((owned) => cluster.isHealthy(owned) === false && owned.kind === "ReplicaSet");
      const refused =
        object.kind === "Deployment" && conditionOf(object.status?.conditions, "ReplicaFailure")?.status === "True";
      return stalled || refused ? undefined : true;
    }
  }
}

function isPodHealthy(pod: Pod, cluster: Cluster): boolean | undefined {
  const state = cluster.stateOf(pod);
  if (state === undefined) return undefined;
  if (state === "ready") return restartedLately(pod, cluster) ? undefined : true;
  return state === "completed" || (state === "failed" && isSuperseded(pod, cluster));
}

/** A failed pod lingers after its controller has replaced it, or after a retry has succeeded. */
function isSuperseded(pod: Pod, cluster: Cluster): boolean {
  const owner = cluster.relations.ownersOf(pod).at(-1);
  const known = owner && cluster.find(owner);
  if (known && known.kind !== "Job") {
    const { wanted, ready } = cluster.replicas(known) ?? {};
    if (wanted !== undefined && ready !== undefined) return ready >= wanted;
  }
  if (known?.kind === "Job" && cluster.isHealthy(known)) return true;
  return cluster.relations.siblingsOf(pod).some((sibling) => cluster.stateOf(sibling) === "completed");
}

export function restartedLately(pod: Pod, cluster: Cluster): boolean {
  if (restartsOf(pod) < 2) return false;
  const printed = parseAge(pod.printed?.lastRestart ?? "");
  if (printed !== undefined) return printed < STEADY_AFTER_SECONDS && restartsOf(pod) > 2;
  const { now } = cluster;
  const sinceExit = containerStatuses(pod).flatMap(({ lastState }) => {
    const finished = lastState?.terminated?.finishedAt;
    return finished && now ? (secondsBetween(finished, now) ?? []) : [];
  });
  if (sinceExit.length > 0) return sinceExit.some((seconds) => seconds < STEADY_AFTER_SECONDS) && restartsOf(pod) > 2;
  return cluster
    .eventsOf(pod)
    .some(
      ({ reason, age }) => (reason === "BackOff" || reason === "Killing") && (age ?? Infinity) < STEADY_AFTER_SECONDS,
    );
}

function isJobHealthy(job: Job, cluster: Cluster): boolean | undefined {
  const [done, wanted] = (job.printed?.columns?.COMPLETIONS ?? "").split(/[/ ]/);
  if (job.status?.completionTime || (wanted !== undefined && done === wanted)) return true;
  const failed = conditionOf(job.status?.conditions, "Failed")?.status === "True" || job.printed?.status === "Failed";
  return failed ? wasRerun(job, cluster) : undefined;
}

/** A CronJob keeps its failed runs; a later run that completed makes them history. */
function wasRerun(job: Job, cluster: Cluster): boolean {
  const runOf = (each: Job) => /^(.+)-(\d{8,10})$/.exec(each.metadata.name ?? "");
  const [, schedule, run] = runOf(job) ?? [];
  if (!run) return false;
  return cluster.objects("Job").some((other) => {
    if (other.metadata.namespace !== job.metadata.namespace) return false;
    const [, otherSchedule, otherRun] = runOf(other) ?? [];
    return otherSchedule === schedule && Number(otherRun) > Number(run) && cluster.isHealthy(other) === true;
  });
}
