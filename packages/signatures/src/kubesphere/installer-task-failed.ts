import type { Detector } from "@ksbundle/matcher";

/** A paste may lack the failure itself, and end at the last retry or hold only the closing count of the last run. */
export const detect: Detector = (cluster) => {
  const runs = cluster.documents("ansible");
  const of = runs.at(-1);
  if (!of || runs.some(({ failures }) => failures.some(({ ignored }) => !ignored))) return [];
  const recap = of.recap?.at(-1);
  if (recap) return recap.failed > 0 ? [{ confidence: "likely", cite: [{ of, span: recap }] }] : [];
  const retry = of.retries?.at(-1);
  return retry?.left === 1 && retry.endLine === of.endLine
    ? [{ confidence: "possible", values: { task: retry.task }, cite: [{ of, span: retry }] }]
    : [];
};
