import { restartedLately, restartsOf, type Detector } from "@ksbundle/matcher";
import { podsIn, podSymptom } from "./pod-symptoms.ts";

export const detectorDecides = true;

export const detect: Detector = (cluster) => {
  const exited = podsIn(cluster, ["failed"]).filter(
    (pod) =>
      !/Evicted|Shutdown|Terminated|OutOf|Admission|Affinity|Unknown/.test(
        pod.status?.reason ?? pod.printed?.status ?? "",
      ),
  );
  // Between two crashes a container is seen running.
  const between = podsIn(cluster, ["not-ready"]).filter((pod) => restartsOf(pod) >= 3 && restartedLately(pod, cluster));
  const restless = cluster.objects("Pod").filter((pod) => {
    if (restartsOf(pod) < 10 || cluster.stateOf(pod) !== "ready" || !restartedLately(pod, cluster)) return false;
    // Reboots add up over the years too, but not to one restart an hour.
    return restartsOf(pod) >= (cluster.ageOf(pod) ?? Infinity) / 3600;
  });
  return [...podsIn(cluster, ["crashing"]), ...exited, ...between, ...restless].map((pod) => podSymptom(pod));
};
