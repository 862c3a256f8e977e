import type { Detector } from "@ksbundle/matcher";
import { stoppedUnits, unitDetection } from "../node/units.ts";

const UNITS = ["etcd", "haproxy", "keepalived", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];
const CAUSES = ["etcd.*", "controlplane.*", "cert.*", "node.*", "runtime.*", "kubekey.*"];

/** The last resort: any message that names a fault of the control plane or its host says more than this. */
export const detect: Detector = (cluster, matchesOf) => {
  const failed = stoppedUnits(cluster).filter(({ unit, active }) => UNITS.includes(unit) && active !== "inactive");
  if (failed.length === 0 || CAUSES.some((family) => matchesOf(family).length > 0)) return [];
  return failed.map((status) => ({ ...unitDetection(status, "possible"), values: { unit: status.unit } }));
};
