import type { Cluster, Confidence, Detection } from "@ksbundle/matcher";
import type { UnitStatusDocument } from "@ksbundle/parser";

/** The installed units that are stopped or keep failing, each by the last status that the input shows. */
export function stoppedUnits(cluster: Cluster): UnitStatusDocument[] {
  return cluster
    .documents("systemctl-status")
    .filter((status) => status === cluster.hosts.unit(status.unit, status.host) && status.load !== "not-found")
    .filter(({ active, sub }) => active === "inactive" || active === "failed" || sub === "auto-restart");
}

/** The collector asks after every unit, also one that is installed and was never meant to run. */
export function isIdle({ active, enablement }: UnitStatusDocument, cluster: Cluster): boolean {
  return active === "inactive" && enablement !== "enabled" && cluster.collectedAt !== undefined;
}

export function unitDetection(status: UnitStatusDocument, confidence: Confidence): Detection {
  return { host: status.host, confidence, cite: [{ of: status, words: "Active:" }] };
}
