import type { Detector } from "@ksbundle/matcher";

/** The installer ignores this failure only to print its advice and abort, and a paste may end before that. */
export const detect: Detector = (cluster) => {
  const of = cluster.documents("ansible").at(-1);
  const span = of?.failures.at(-1);
  if (!of || !span?.ignored || of.recap) return [];
  const deploysMinio = /Deploy(?:ing)? minio|upgrade --install ks-minio/.test(
    `${span.task ?? ""} ${span.command ?? ""}`,
  );
  return deploysMinio ? [{ confidence: "likely", cite: [{ of, span }] }] : [];
};
