import type { Detector } from "@ksbundle/matcher";
import { failedEndpoints } from "./probes.ts";

/** On a worker, which has no kubectl to fail, the probe may be all that shows it. */
export const detect: Detector = (cluster) =>
  failedEndpoints(cluster)
    .filter(({ hungUp, unresolved, othersAnswer }) => !othersAnswer && !hungUp && !unresolved)
    .map(({ url, host, cite }) => ({ host, confidence: "confirmed", values: { endpoint: url }, cite }));
