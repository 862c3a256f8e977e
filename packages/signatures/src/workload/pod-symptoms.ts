import {
  conditionOf,
  containerStatuses,
  isBetweenKills,
  restartedLately,
  restartsOf,
  secondsBetween,
  subject,
  subjectOf,
  troubledContainer,
  type PodState,
  type Snapshot,
} from "@ksbundle/cluster";
import { defineCheck, type Fault, type StateCheck } from "@ksbundle/matcher";
import type { KubernetesObject, Pod } from "@ksbundle/parser";

const ENDED_BY_NODE = ["Evicted", "Shutdown", "Terminated", "OutOf", "Admission", "Affinity", "Unknown"];
const RESTARTS_WHILE_UNREADY = 3;
const RESTARTS_WHILE_READY = 10;
/** A kill that was under way when etcd came back takes the grace period to end. */
const LAST_KILL_SECONDS = 90;

/** The pod is in one of the states, and not merely young. */
export function isIn(pod: Pod, states: readonly PodState[], cluster: Snapshot): boolean {
  const state = cluster.stateOf(pod);
  if (state === undefined || !states.includes(state) || cluster.isHealthy(pod) !== false) return false;
  return (
    !cluster.isYoung(pod) || (state === "crashing" && troubledContainer(pod) !== undefined && isPickedOut(pod, cluster))
  );
}

/** Among many pods, an early failure is start-up noise; one that somebody picked out and pasted worries them. */
export function isPickedOut(pod: Pod, cluster: Snapshot): boolean {
  return !cluster.lists.whole("Pod", pod.metadata.namespace);
}

export function isCrashing(pod: Pod, cluster: Snapshot): boolean {
  const restarts = restartsOf(pod);
  const reason = pod.status?.reason ?? pod.printed?.status ?? "";
  if (isIn(pod, ["failed"], cluster)) return !ENDED_BY_NODE.some((word) => reason.includes(word));
  // Between two crashes a container is seen running.
  if (isIn(pod, ["not-ready"], cluster))
    return restarts >= RESTARTS_WHILE_UNREADY && restartedLately(pod, cluster) && !hasReadyContainers(pod);
  if (cluster.stateOf(pod) !== "ready") return isIn(pod, ["crashing"], cluster);
  if (hasRunSinceEtcdCameBack(pod, cluster)) return false;
  if (restarts >= RESTARTS_WHILE_UNREADY && isBetweenKills(pod, cluster)) return true;
  // Reboots add up over the years too, but not to one restart an hour.
  return (
    restarts >= RESTARTS_WHILE_READY &&
    restartedLately(pod, cluster) &&
    restarts >= (cluster.ageOf(pod) ?? Infinity) / 3600
  );
}

/** Such a pod is unready only because the node controller has marked it so. */
export function hasReadyContainers(pod: Pod): boolean {
  return conditionOf(pod, "ContainersReady")?.status === "True";
}

/** Its probe kills a stacked master's API server for as long as the member there is away. */
export function hasRunSinceEtcdCameBack(pod: Pod, cluster: Snapshot): boolean {
  const self = subjectOf(pod);
  if (!self || !cluster.site.isStaticPod(self, "kube-apiserver")) return false;
  const etcd = cluster.find(subject("Pod", self.name.replace("kube-apiserver", "etcd"), self.namespace));
  if (etcd?.kind !== "Pod" || !cluster.isHealthy(etcd)) return false;
  const startOf = (each: Pod) => containerStatuses(each)[0]?.state?.running?.startedAt ?? "";
  const later = secondsBetween(startOf(etcd), startOf(pod));
  return later !== undefined && Math.abs(later) <= LAST_KILL_SECONDS;
}

/** A symptom is seen and its cause is not, so it is never more than `possible`. */
export function podSymptom(pod: Pod): Fault {
  const { waiting, terminated } = troubledContainer(pod)?.state ?? {};
  const words = pod.printed?.status ?? waiting?.reason ?? terminated?.reason ?? pod.status?.reason ?? pod.status?.phase;
  return { about: subjectOf(pod), confidence: "possible", cite: [{ of: pod, words }] };
}

export function checkPodSymptom(
  shows: (pod: Pod, cluster: Snapshot) => boolean,
  faultOf: (pod: Pod, cluster: Snapshot) => Fault = podSymptom,
): StateCheck[] {
  return [
    defineCheck({
      each: "Pod",
      check(pod, { cluster, report }) {
        if (shows(pod, cluster)) report(faultOf(pod, cluster));
      },
    }),
    stateDecides((object, cluster) => object.kind === "Pod" && shows(object, cluster)),
  ];
}

/** Where an object's state is shown, a message about it counts only if the state shows the symptom too. */
export function stateDecides(shows: (object: KubernetesObject, cluster: Snapshot) => boolean): StateCheck {
  return defineCheck({
    each: "match",
    check(match, { cluster, dismiss }) {
      const { object } = match;
      if (!object || match.isOver) return;
      const state = object.kind === "Pod" ? cluster.stateOf(object) : cluster.isHealthy(object);
      if (state !== undefined && !shows(object, cluster)) dismiss(match);
    },
  });
}
