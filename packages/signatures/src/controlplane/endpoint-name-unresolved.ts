import { addressOf, type Detector } from "@ksbundle/matcher";
import { failedEndpoints } from "./probes.ts";

export const detect: Detector = (cluster) =>
  failedEndpoints(cluster)
    .filter(({ unresolved }) => unresolved)
    .map(({ url, host, cite }) => ({ host, confidence: "confirmed", values: { endpoint: addressOf(url) }, cite }));
