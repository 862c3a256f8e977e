import { subjectOf, troubledContainer, type Cluster, type Detection, type PodState } from "@ksbundle/matcher";
import type { Pod } from "@ksbundle/parser";

/** The pods that are in one of the states, and not merely young. */
export function podsIn(cluster: Cluster, states: readonly PodState[]): Pod[] {
  return cluster.objects("Pod").filter((pod) => {
    const state = cluster.stateOf(pod);
    if (state === undefined || !states.includes(state) || cluster.isHealthy(pod) !== false) return false;
    // Among many pods, an early crash is start-up noise; one that somebody picked out and described is not.
    const isPickedOut = troubledContainer(pod) !== undefined && !cluster.lists("Pod", pod.metadata.namespace);
    return !cluster.isYoung(pod) || (state === "crashing" && isPickedOut);
  });
}

/** A symptom is seen and its cause is not, so it is never more than `possible`. */
export function podSymptom(pod: Pod, values?: Record<string, string>): Detection {
  const { waiting, terminated } = troubledContainer(pod)?.state ?? {};
  const words = pod.printed?.status ?? waiting?.reason ?? terminated?.reason ?? pod.status?.reason ?? pod.status?.phase;
  return { about: subjectOf(pod), confidence: "possible", values, cite: [{ of: pod, words }] };
}
