import { subjectOf, type Cluster, type Detection, type Detector } from "@ksbundle/matcher";
import type { KubernetesObject } from "@ksbundle/parser";
import { crashingPods } from "./crash-loop.ts";
import { podsIn, podSymptom } from "./pod-symptoms.ts";
import { hasNoPods } from "./pods-not-created.ts";

export const detect: Detector = (cluster) => {
  const controllers = ["Deployment", "StatefulSet", "DaemonSet"]
    .flatMap((kind) => cluster.objects(kind))
    .filter((controller) => cluster.isHealthy(controller) === false)
    .filter((controller) => !hasNoPods(controller, cluster) && !isStarting(controller, cluster));

  // The unhealthy pods that no other symptom takes: running but not ready, lost, or evicted.
  const crashing = new Set(crashingPods(cluster));
  const pods = podsIn(cluster, ["not-ready", "failed"]).filter((pod) => !crashing.has(pod));
  return [...controllers.map(controllerSymptom), ...pods.map((pod) => podSymptom(pod))];
};

/** It cites the line that counts the replicas, in a table, a description or a manifest. */
function controllerSymptom(controller: KubernetesObject): Detection {
  const { READY = "", AGE } = controller.printed?.columns ?? {};
  const row = `${controller.metadata.name ?? ""} ${READY.includes("/") ? READY : ""}`;
  const words = [...(AGE ? [row] : []), "desired |", "Pods Status:", "unavailable"];
  return { about: subjectOf(controller), confidence: "possible", cite: [{ of: controller, words }] };
}

/** New, or in a rollout whose missing pods are all on their way in or out. */
function isStarting(controller: KubernetesObject, cluster: Cluster): boolean {
  if (cluster.isYoung(controller)) return true;
  const owned = cluster.relations.ownedBy(controller);
  const unready = owned.filter((each) => each.kind === "Pod" && cluster.isHealthy(each) === false);
  if (unready.length === 0) return owned.some((each) => each.kind === "ReplicaSet" && cluster.isYoung(each));
  return unready.every((pod) => cluster.isYoung(pod) || (pod.kind === "Pod" && cluster.stateOf(pod) === "terminating"));
}
