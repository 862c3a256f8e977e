import type { Detector } from "@ksbundle/matcher";

/** A paste may hold the closing count without the failure. Only the last count matters: each run prints its own. */
export const detect: Detector = (cluster) => {
  const runs = cluster.documents("ansible");
  if (runs.some(({ failures }) => failures.some(({ ignored }) => !ignored))) return [];
  const of = runs.findLast(({ recap }) => recap);
  const span = of?.recap?.at(-1);
  return of && span && span.failed > 0 ? [{ confidence: "likely", cite: [{ of, span }] }] : [];
};
