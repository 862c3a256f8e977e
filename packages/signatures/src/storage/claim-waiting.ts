import type { Detector } from "@ksbundle/matcher";
import { claimSymptom, unusedWaitingClaims } from "./claim-unbound.ts";
import { bindingModeOf, classOf } from "./claims.ts";

export const detect: Detector = (cluster) =>
  unusedWaitingClaims(cluster)
    .filter((claim) => classOf(claim) && !bindingModeOf(claim, cluster))
    .filter((claim) => cluster.eventsOf(claim).length === 0 && !cluster.lists("StorageClass"))
    .map(claimSymptom);
