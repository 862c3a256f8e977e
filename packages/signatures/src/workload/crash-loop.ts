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
  return [...podsIn(cluster, ["crashing"]), ...exited, ...between].map((pod) => podSymptom(pod));
};
