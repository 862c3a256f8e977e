import type { Detector } from "@ksbundle/matcher";

// What kubectl prints for a time that lies in the future.
const FUTURE_AGE = "<invalid>";
const CITED_ROWS = 3;

export const detect: Detector = (cluster) => {
  const cite = [...cluster.documents("kubectl-get"), ...cluster.documents("kubectl-describe")].flatMap((document) =>
    document.objects
      .filter(({ printed }) => [printed?.age, printed?.lastRestart, printed?.lastSeen].includes(FUTURE_AGE))
      .map((object) => ({ of: document, span: object, words: FUTURE_AGE })),
  );
  return cite.length > 0 ? [{ confidence: "likely", cite: cite.slice(0, CITED_ROWS) }] : [];
};
