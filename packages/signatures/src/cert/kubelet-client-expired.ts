import type { Detector } from "@ksbundle/matcher";
import { certificatesInUse, ending, hasExpired, isKubeletClient } from "./validity.ts";

export const detect: Detector = (cluster) =>
  certificatesInUse(cluster)
    .filter((certificate) => isKubeletClient(certificate) && hasExpired(certificate, cluster))
    .map(ending);
