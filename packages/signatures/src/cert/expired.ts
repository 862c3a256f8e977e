import type { Detector } from "@ksbundle/matcher";
import { expiryOf, expiredCertificates, isKubeletClient } from "./validity.ts";

export const detect: Detector = (cluster, matchesOf) =>
  expiredCertificates(cluster, matchesOf("cert.expired"))
    .filter((certificate) => !isKubeletClient(certificate))
    .map(expiryOf);
