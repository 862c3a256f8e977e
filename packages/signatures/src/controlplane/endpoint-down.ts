import type { Detector } from "@ksbundle/matcher";
import { failedEndpoints } from "./probes.ts";

export const detect: Detector = (cluster) =>
  failedEndpoints(cluster)
    .filter(({ hungUp, unresolved, othersAnswer }) => othersAnswer && !hungUp && !unresolved)
    .map(({ url, cite }) => ({ confidence: "confirmed", values: { url }, cite }));
