import { parseAge, readProbeFailure, readProbeKill, type Job, type KubernetesObject, type Pod } from "@ksbundle/parser";
import type { EventSeries } from "../objects/events.ts";
import { detailOf, inOrderOfAuthority, type Observation } from "../objects/observation.ts";
import type { Snapshot } from "../snapshot.ts";
import { conditionOf, isNodeReady } from "./conditions.ts";
import { containerStatuses, lastRunSeconds, podState, restartsOf, type PodState } from "./pod-state.ts";

// Twice the kubelet's longest back-off: a container that still crashes has done so again by then.
export const STEADY_AFTER_SECONDS = 600;
/** One kill is forgotten sooner. */
const STEADY_AFTER_ONE_KILL_SECONDS = 120;

export function readPodState(pod: Pod, observations: readonly Observation[]): PodState | undefined {
  const fullest = inOrderOfAuthority(observations).at(-1);
  if (!fullest) return podState(pod);
  const state = podState(fullest.object as Pod) ?? podState(pod);
  // A thread goes on in time: a later table can show that a described pod has come up.
  const last = observations.findLast(({ text }) => text.source === fullest.text.source) ?? fullest;
  const hasRecovered =
    detailOf(last) < detailOf(fullest) && state !== "not-ready" && podState(last.object as Pod) === "ready";
  return hasRecovered ? "ready" : state;
}

/** Undefined where the input does not tell, or where the object is up for the moment only. */
export function isHealthy(object: KubernetesObject, cluster: Snapshot): boolean | undefined {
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
        cluster.graph
          .ownedBy(object)
          .some((owned) => cluster.isHealthy(owned) === false && owned.kind === "ReplicaSet");
      const refused = object.kind === "Deployment" && conditionOf(object, "ReplicaFailure")?.status === "True";
      return stalled || refused ? undefined : true;
    }
  }
}

function isPodHealthy(pod: Pod, cluster: Snapshot): boolean | undefined {
  const state = cluster.stateOf(pod);
  if (state === undefined) return undefined;
  if (state === "ready") return restartedLately(pod, cluster) || isBetweenKills(pod, cluster) ? undefined : true;
  return state === "completed" || (state === "failed" && isSuperseded(pod, cluster));
}

/** A restart of the runtime or the node starts a pod anew. Undefined unless it has done so once, and nothing has failed. */
export function ageOfNewSandbox(pod: Pod, cluster: Snapshot): number | undefined {
  const events = restartsOf(pod) > 0 ? cluster.eventsOf(pod) : [];
  const renewal = events.find(({ reason, count = 1 }) => reason === "SandboxChanged" && count === 1);
  // Probes of the old sandbox fail until the kubelet notices that it is gone.
  const isOfOldSandbox = ({ reason, age = 0 }: EventSeries) => reason === "Unhealthy" && age >= (renewal?.age ?? 0);
  return events.every((event) => event.type === "Normal" || isOfOldSandbox(event)) ? renewal?.age : undefined;
}

/** A failed pod lingers after its controller has replaced it, or after a retry has succeeded. */
function isSuperseded(pod: Pod, cluster: Snapshot): boolean {
  const owner = cluster.graph.ownersOf(pod).at(-1);
  const known = owner && cluster.find(owner);
  if (known && known.kind !== "Job") {
    const { wanted, ready } = cluster.replicas(known) ?? {};
    if (wanted !== undefined && ready !== undefined) return ready >= wanted;
  }
  if (known?.kind === "Job" && cluster.isHealthy(known)) return true;
  return cluster.graph.siblingsOf(pod).some((sibling) => cluster.stateOf(sibling) === "completed");
}

export function restartedLately(pod: Pod, cluster: Snapshot): boolean {
  if (restartsOf(pod) < 2) return false;
  const printed = parseAge(pod.printed?.lastRestart ?? "");
  if (printed !== undefined) return printed < STEADY_AFTER_SECONDS && restartsOf(pod) > 2;
  const sinceExit = containerStatuses(pod).flatMap(
    ({ lastState }) => cluster.secondsSince(lastState?.terminated?.finishedAt, pod) ?? [],
  );
  if (sinceExit.length > 0) return sinceExit.some((seconds) => seconds < STEADY_AFTER_SECONDS) && restartsOf(pod) > 2;
  return cluster
    .eventsOf(pod)
    .some(
      ({ reason, age }) => (reason === "BackOff" || reason === "Killing") && (age ?? Infinity) < STEADY_AFTER_SECONDS,
    );
}

/** The kubelet has lately killed a container for failing a probe, and nothing shows that the next run will fare better. */
export function isBetweenKills(pod: Pod, cluster: Snapshot): boolean {
  const events = cluster.eventsOf(pod);
  return events.some(({ message = "", age = Infinity, firstAge = age, count = 1 }) => {
    const kill = age < STEADY_AFTER_SECONDS ? readProbeKill(message) : undefined;
    if (!kill) return false;
    if (count > 1 && (firstAge - age) / (count - 1) < STEADY_AFTER_SECONDS) return true;
    // A run that has outlasted the killed one has got past what stopped that.
    const killed = containerStatuses(pod).find(({ name }) => name === kill.container);
    if (age <= Math.min((killed && lastRunSeconds(killed)) ?? Infinity, STEADY_AFTER_ONE_KILL_SECONDS)) return true;
    // The next run's own start may fail the probe too, so only a failure that goes on counts.
    return events.some(
      (other) => (other.age ?? Infinity) < age / 2 && readProbeFailure(other.message ?? "")?.probe === kill.probe,
    );
  });
}

function isJobHealthy(job: Job, cluster: Snapshot): boolean | undefined {
  const [done, wanted] = (job.printed?.columns?.COMPLETIONS ?? "").split(/[/ ]/);
  if (job.status?.completionTime || (wanted !== undefined && done === wanted)) return true;
  const failed = conditionOf(job, "Failed")?.status === "True" || job.printed?.status === "Failed";
  return failed ? wasRerun(job, cluster) : undefined;
}

/** A CronJob keeps its failed runs; a later run that completed makes them history. */
function wasRerun(job: Job, cluster: Snapshot): boolean {
  const runOf = (each: Job) => /^(.+)-(\d{8,10})$/.exec(each.metadata.name ?? "");
  const [, schedule, run] = runOf(job) ?? [];
  if (!run) return false;
  return cluster.objects("Job").some((other) => {
    if (other.metadata.namespace !== job.metadata.namespace) return false;
    const [, otherSchedule, otherRun] = runOf(other) ?? [];
    return otherSchedule === schedule && Number(otherRun) > Number(run) && cluster.isHealthy(other) === true;
  });
}
