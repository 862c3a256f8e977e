import { subjectOf, type Cluster, type Detection, type Detector } from "@ksbundle/matcher";
import type { KubernetesObject } from "@ksbundle/parser";
import { detect as detectCrashing } from "./crash-loop.ts";
import { podsIn, podSymptom } from "./pod-symptoms.ts";
import { hasNoPods } from "./pods-not-created.ts";

export const detect: Detector = (cluster, matchesOf) => {
  const controllers = ["Deployment", "StatefulSet", "DaemonSet"]
    .flatMap((kind) => cluster.objects(kind))
    .filter(
      (controller) =>
        cluster.isHealthy(controller) === false && !hasNoPods(controller, cluster) && !isStarting(controller, cluster),
    )
    .map((controller): Detection => {
      const { READY = "", AGE = "" } = controller.printed?.columns ?? {};
      const words = [
        AGE && `${controller.metadata.name ?? ""} ${READY.includes("/") ? READY : ""}`,
        "desired |",
        "Pods Status:",
        "unavailable",
      ].filter(Boolean);
      return { about: subjectOf(controller), confidence: "possible", cite: [{ of: controller, words }] };
    });

  // The unhealthy pods that no other symptom takes: running but not ready, lost, or evicted.
  const crashing = new Set(detectCrashing(cluster, matchesOf).map(({ cite }) => cite[0]?.of));
  const pods = podsIn(cluster, ["not-ready", "failed"]).filter((pod) => !crashing.has(pod));
  return [...controllers, ...pods.map((pod) => podSymptom(pod))];
};

/** New, or in a rollout whose missing pods are all on their way in or out. */
function isStarting(controller: KubernetesObject, cluster: Cluster): boolean {
  if (cluster.isYoung(controller)) return true;
  const owned = cluster.relations.ownedBy(controller);
  const unready = owned.filter((each) => each.kind === "Pod" && cluster.isHealthy(each) === false);
  if (unready.length === 0) return owned.some((each) => each.kind === "ReplicaSet" && cluster.isYoung(each));
  return unready.every((pod) => cluster.isYoung(pod) || (pod.kind === "Pod" && cluster.stateOf(pod) === "terminating"));
}
