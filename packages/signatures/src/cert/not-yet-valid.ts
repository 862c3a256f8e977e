import { secondsBetween, type Detector } from "@ksbundle/matcher";
import { certificatesInUse } from "./validity.ts";

/** Only a bundle's own time serves: a certificate that is newer than a pasted log may simply have been renewed. */
export const detect: Detector = (cluster) => {
  const now = cluster.collectedAt;
  if (!now) return [];
  return certificatesInUse(cluster).flatMap((of) => {
    const date = of.notBefore;
    if (!date || (secondsBetween(now, date) ?? 0) <= 0) return [];
    return [{ host: of.host, confidence: "confirmed", values: { date, now }, cite: [{ of, words: "not before" }] }];
  });
};
