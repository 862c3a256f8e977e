import { keyOf, subjectOf, type Cluster, type Detection, type Detector } from "@ksbundle/matcher";
import type { PersistentVolumeClaim } from "@ksbundle/parser";
import { bindingModeOf, waitingClaims } from "./claims.ts";

export const detect: Detector = (cluster) => {
  const lost = cluster.objects("PersistentVolumeClaim").filter(({ status }) => status?.phase === "Lost");
  const overdue = unusedWaitingClaims(cluster).filter((claim) => bindingModeOf(claim, cluster) === "Immediate");
  return [...lost, ...overdue].map(claimSymptom);
};

/** A claim that a pod waits for shows in that pod's symptom. */
export function unusedWaitingClaims(cluster: Cluster): PersistentVolumeClaim[] {
  const waiting = waitingClaims(cluster);
  const stuck = waiting.length > 0 ? cluster.objects("Pod").filter((pod) => cluster.isHealthy(pod) === false) : [];
  const used = new Set(stuck.flatMap((pod) => cluster.relations.claimsOf(pod).map(keyOf)));
  return waiting.filter((claim) => !used.has(keyOf(subjectOf(claim))));
}

export function claimSymptom(claim: PersistentVolumeClaim): Detection {
  return { about: subjectOf(claim), confidence: "possible", cite: [{ of: claim, words: claim.status?.phase }] };
}
