import { secondsBetween, subjectOf, type Cluster, type Detector } from "@ksbundle/matcher";
import type { KubernetesObject } from "@ksbundle/parser";

const STUCK_AFTER_SECONDS = 600;
// Every pod of a Job carries this until the Job has counted it.
const JOB_TRACKING = "batch.kubernetes.io/job-tracking";

/** Undefined where the input does not tell. */
function secondsSinceDeletion({ metadata }: KubernetesObject, { now }: Cluster): number | undefined {
  return metadata.deletionTimestamp && now ? secondsBetween(metadata.deletionTimestamp, now) : undefined;
}

function phaseOf(object: KubernetesObject): unknown {
  return object.kind === "Namespace" ? object.status?.phase : undefined;
}

/** A deleted object that still has a finalizer. A pod without one waits for its kubelet, which is another fault. */
export const detect: Detector = (cluster) =>
  cluster.allObjects().flatMap((object) => {
    const { deletionTimestamp, finalizers = [] } = object.metadata;
    if (!deletionTimestamp && (object.printed?.status ?? phaseOf(object)) !== "Terminating") return [];
    const seconds = secondsSinceDeletion(object, cluster);
    if ((seconds ?? cluster.ageOf(object) ?? Infinity) < STUCK_AFTER_SECONDS) return [];
    const finalizer = finalizers.find((name) => seconds !== undefined || name !== JOB_TRACKING);
    if (!finalizer && object.kind !== "Namespace") return [];
    return {
      about: subjectOf(object),
      confidence: seconds === undefined ? "possible" : "likely",
      values: finalizer ? { finalizer } : undefined,
      cite: [{ of: object, words: finalizer ?? "Terminating" }],
    };
  });
