import type { Detector } from "@ksbundle/matcher";
import { podsIn, podSymptom } from "./pod-symptoms.ts";

export { dependencies } from "../kubesphere/dependencies.ts";

export const detect: Detector = (cluster) =>
  podsIn(cluster, ["init"]).map((pod) => {
    const [wait] = cluster.waitsOf(pod);
    if (!wait) return podSymptom(pod);
    return podSymptom(pod, {
      service: wait.target.name,
      ...(wait.target.namespace && { serviceNamespace: wait.target.namespace }),
      ...(wait.container && { container: wait.container }),
    });
  });
