import { keyOf, subjectOf, type Detector } from "@ksbundle/matcher";

/** A failed Job whose pods are shown is covered by their symptoms. */
export const detect: Detector = (cluster, matchesOf) => {
  const explained = new Set(matchesOf("workload.job-backoff-exceeded").map(({ about }) => keyOf(about)));
  return cluster
    .objects("Job")
    .filter((job) => cluster.isHealthy(job) === false && cluster.relations.ownedBy(job).length === 0)
    .filter((job) => !explained.has(keyOf(subjectOf(job))))
    .map((job) => ({
      about: subjectOf(job),
      confidence: "possible",
      cite: [{ of: job, words: ["DeadlineExceeded", "Failed"] }],
    }));
};
