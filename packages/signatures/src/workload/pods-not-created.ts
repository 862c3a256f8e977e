import { subjectOf, type Cluster, type Detection, type Detector } from "@ksbundle/matcher";
import type { KubernetesObject } from "@ksbundle/parser";

export const detectorDecides = true;

export const detect: Detector = (cluster) =>
  ["ReplicaSet", "Deployment", "StatefulSet", "DaemonSet"]
    .flatMap((kind) => cluster.objects(kind))
    .filter((controller) => hasNoPods(controller, cluster) && !cluster.isYoung(controller))
    .flatMap((controller): Detection[] => {
      // Its ReplicaSets speak for a Deployment: their events say why.
      if (controller.kind === "Deployment" && cluster.relations.ownedBy(controller).length > 0) return [];
      const [owner] = cluster.relations.ownersOf(controller);
      const deployment = owner && cluster.find(owner);
      const cite = [...(deployment ? [{ of: deployment }] : []), { of: controller }];
      return [{ about: subjectOf(controller), confidence: "possible", cite }];
    });

export function hasNoPods(controller: KubernetesObject, cluster: Cluster): boolean {
  const { wanted, existing, updated, ready } = cluster.replicas(controller) ?? {};
  const owned = cluster.relations.ownedBy(controller);
  if (!wanted || ready || owned.some(({ kind }) => kind === "Pod")) return false;
  if (existing !== undefined) return existing === 0;
  if (controller.kind === "Deployment")
    return updated === 0 && owned.every((each) => !cluster.replicas(each)?.existing);
  return cluster.lists("Pod", controller.metadata.namespace);
}
