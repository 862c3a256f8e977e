import { restartedLately, restartsOf, type Cluster, type Detector } from "@ksbundle/matcher";
import type { Pod } from "@ksbundle/parser";
import { podsIn, podSymptom } from "./pod-symptoms.ts";

const ENDED_BY_NODE = /Evicted|Shutdown|Terminated|OutOf|Admission|Affinity|Unknown/;
const RESTARTS_WHILE_UNREADY = 3;
const RESTARTS_WHILE_READY = 10;

export const detectorDecides = true;

export const detect: Detector = (cluster) => crashingPods(cluster).map((pod) => podSymptom(pod));

export function crashingPods(cluster: Cluster): Pod[] {
  const exited = podsIn(cluster, ["failed"]).filter(
    ({ status, printed }) => !ENDED_BY_NODE.test(status?.reason ?? printed?.status ?? ""),
  );
  // Between two crashes a container is seen running.
  const between = podsIn(cluster, ["not-ready"]).filter(
    (pod) => restartsOf(pod) >= RESTARTS_WHILE_UNREADY && restartedLately(pod, cluster),
  );
  const restless = cluster.objects("Pod").filter((pod) => isReadyButRestless(pod, cluster));
  return [...podsIn(cluster, ["crashing"]), ...exited, ...between, ...restless];
}

function isReadyButRestless(pod: Pod, cluster: Cluster): boolean {
  const restarts = restartsOf(pod);
  if (restarts < RESTARTS_WHILE_READY || cluster.stateOf(pod) !== "ready") return false;
  // Reboots add up over the years too, but not to one restart an hour.
  return restartedLately(pod, cluster) && restarts >= (cluster.ageOf(pod) ?? Infinity) / 3600;
}
