import { subjectOf, type Cluster, type Detection, type Detector } from "@ksbundle/matcher";
import type { Condition, Node } from "@ksbundle/parser";
import { isIdle, stoppedUnits, unitDetection } from "./units.ts";

export const detect: Detector = (cluster) => [...cluster.objects("Node").flatMap(silence), ...stoppedKubelets(cluster)];

function silence(node: Node): Detection[] {
  const heartbeat = heartbeatOf(node.status?.conditions ?? []);
  if (heartbeat?.status !== "Unknown") return [];
  return [{ about: subjectOf(node), confidence: "confirmed", cite: [{ of: node, words: heartbeat.reason }] }];
}

/** A paste may stop before the Ready row. The retired OutOfDisk stays Unknown for ever on a healthy node. */
function heartbeatOf(conditions: Condition[]): Condition | undefined {
  return conditions.find(({ type }) => type === "Ready") ?? conditions.find(({ type }) => type.endsWith("Pressure"));
}

function stoppedKubelets(cluster: Cluster): Detection[] {
  return stoppedUnits(cluster)
    .filter((status) => status.unit === "kubelet" && !isIdle(status, cluster))
    .map((status) => unitDetection(status, "likely"));
}
