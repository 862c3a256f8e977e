import { subjectOf, type Detection, type Detector } from "@ksbundle/matcher";

/**
 * A client's complaint is about the service that it calls. Where a pod of that service is seen to fail, this moves
 * the match to that pod, so that what is wrong with it explains the complaint. Use it with `detectorDecides`.
 */
export function blameBackend(signature: string, namespace: string, workloads: readonly string[]): Detector {
  return (cluster, matchesOf) => {
    const failing = workloads
      .flatMap((workload) => cluster.relations.podsOfWorkload(workload, namespace))
      .filter((pod) => cluster.isHealthy(pod) === false);
    return matchesOf(signature).flatMap((match): Detection[] => {
      const { about: client, values } = match;
      const shared = { confidence: "likely" as const, values, cite: [], restsOn: [match] };
      if (failing.length === 0) return client ? [{ ...shared, about: client }] : [];
      return failing.map((pod) => ({ ...shared, about: subjectOf(pod), subject: client, cite: [{ of: pod }] }));
    });
  };
}
