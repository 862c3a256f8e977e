import { secondsBetween, type Snapshot } from "@ksbundle/cluster";
import { defineCheck } from "@ksbundle/matcher";
import { isDockerSilent, parseAge, type UnitStatusDocument } from "@ksbundle/parser";
import { isDown, isIdle, isSwitchedOff, unitFault } from "../node/units.ts";

/** Each unit, and how a node that runs on it begins its runtime's version. */
const RUNTIME_OF_UNIT = new Map([
  ["docker", "docker"],
  ["containerd", "containerd"],
  ["crio", "cri-o"],
]);
const RECONNECT_SECONDS = 10;

const stoppedRuntime = defineCheck({
  each: "systemctl-status",
  check(status, { cluster, report }) {
    if (isDown(status, cluster) && isNeeded(status, cluster)) report(unitFault(status, "confirmed", cluster));
  },
});

/** A docker command beside another working runtime fails too, and that is no fault. */
const silentDocker = defineCheck({
  each: "command-error",
  check(of, { cluster, report }) {
    if (!isDockerSilent(of.message) || (cluster.site.runtimeOn(of.host) ?? "docker") !== "docker") return;
    report({ host: of.host, confidence: "likely", values: { unit: "docker" }, cite: [{ of }] });
  },
});

/** The kubelet misses the socket during any restart of containerd, and a host without crictl shows no answer from it later. */
const restartedContainerd = defineCheck({
  each: "match",
  check(match, { cluster, dismiss }) {
    const { active, since, age = "" } = cluster.hosts.unit("containerd", match.host) ?? {};
    if (match.values.unit !== "containerd" || active !== "active" || !since || !match.lastSeen) return;
    const hasStopped = (secondsBetween(since, match.lastSeen) ?? Infinity) <= RECONNECT_SECONDS;
    if (hasStopped && (parseAge(age) ?? 0) > RECONNECT_SECONDS) dismiss(match);
  },
});

export default [stoppedRuntime, silentDocker, restartedContainerd];

function isNeeded(status: UnitStatusDocument, cluster: Snapshot): boolean {
  const runtime = RUNTIME_OF_UNIT.get(status.unit);
  if (!runtime) return false;
  const inUse = cluster.site.runtimeOn(status.host);
  // k3s and RKE2 start a containerd of their own.
  if (runtime === "containerd" && ["k3s", "rke2"].includes(cluster.site.installer ?? "")) return false;
  if (inUse) return inUse === runtime;
  const isReplaced = isSwitchedOff(status) && cluster.hosts.unit("containerd", status.host)?.active === "active";
  return !isReplaced && !isIdle(status, cluster);
}
