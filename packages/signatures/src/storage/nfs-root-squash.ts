import { subject, type Snapshot } from "@ksbundle/cluster";
import { defineCheck } from "@ksbundle/matcher";
import type { Pod, Volume } from "@ksbundle/parser";

/** A container that is not root gets the same refusal on its node's own disk. */
export default defineCheck({
  each: "match",
  check(match, { cluster, dismiss }) {
    const pod = match.about && cluster.find(match.about);
    if (pod?.kind === "Pod" && pod.spec?.volumes?.every((volume) => isOnNode(volume, pod, cluster))) dismiss(match);
  },
});

function isOnNode(volume: Volume, { metadata }: Pod, cluster: Snapshot): boolean {
  const claimName = volume.persistentVolumeClaim?.claimName;
  if (claimName === undefined)
    return ["hostPath", "emptyDir", "configMap", "secret", "projected", "downwardAPI"].some((kind) => kind in volume);
  const claim = cluster.find(subject("PersistentVolumeClaim", claimName, metadata.namespace));
  const name = claim?.kind === "PersistentVolumeClaim" ? claim.spec?.volumeName : undefined;
  const bound = cluster.find(subject("PersistentVolume", name ?? ""));
  return bound?.kind === "PersistentVolume" && (bound.spec?.hostPath ?? bound.spec?.local) !== undefined;
}
