import type { Detector } from "@ksbundle/matcher";
import { failedEndpoints } from "./probes.ts";

/** An endpoint that hangs up while an API server answers directly leaves only the balancer. */
export const detect: Detector = (cluster) =>
  failedEndpoints(cluster)
    .filter(({ hungUp }) => hungUp)
    .map(({ othersAnswer, cite }) => ({ confidence: othersAnswer ? "confirmed" : "likely", cite }));
