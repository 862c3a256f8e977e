import { subjectOf, type Detection, type Detector } from "@ksbundle/matcher";

// The probe's default failureThreshold.
const FAILURES_IN_A_ROW = 3;

export const detectorDecides = true;

/** A running pod that is not ready and has failed its probe. */
export const detect: Detector = (cluster) =>
  cluster.objects("Pod").flatMap((pod): Detection[] => {
    if (cluster.stateOf(pod) !== "not-ready") return [];
    const failure = cluster
      .eventsOf(pod)
      .findLast(({ message = "" }) => /Readiness probe (?:failed|errored)/.test(message));
    if (!failure) return [];
    // In a list of all pods a young one is just starting; one that somebody picked out and pasted worries them.
    const pickedOut = !cluster.lists("Pod", pod.metadata.namespace) && (failure.count ?? 1) >= FAILURES_IN_A_ROW;
    if (cluster.isYoung(pod) && !pickedOut) return [];
    return [
      { about: subjectOf(pod), confidence: cluster.isYoung(pod) ? "possible" : "likely", cite: [{ of: failure }] },
    ];
  });
