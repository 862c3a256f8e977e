import { subject, type Cluster, type Detection, type Detector } from "@ksbundle/matcher";
import type { UnitStatusDocument } from "@ksbundle/parser";

const DOCKER_SILENT = /Cannot connect to the Docker daemon(?! at tcp:)|failed to connect to the docker API at unix:/i;

/** Each unit, and how a node that runs on it begins its runtime's version. */
const RUNTIME_OF_UNIT = new Map([
  ["docker", "docker"],
  ["containerd", "containerd"],
  ["crio", "cri-o"],
]);

export const detect: Detector = (cluster) => [...stoppedUnits(cluster), ...silentDockers(cluster)];

function stoppedUnits(cluster: Cluster): Detection[] {
  return cluster
    .documents("systemctl-status")
    .filter(
      (status) =>
        status === cluster.hosts.unit(status.unit, status.host) && isDown(status) && isNeeded(status, cluster),
    )
    .map((status) => ({ host: status.host, confidence: "confirmed", cite: [{ of: status, words: "Active:" }] }));
}

/** A docker command beside another working runtime fails too, and that is no fault. */
function silentDockers(cluster: Cluster): Detection[] {
  return cluster
    .documents("command-error")
    .filter(
      ({ message, host }) => DOCKER_SILENT.test(message) && (runtimeInUse(host, cluster) ?? "docker") === "docker",
    )
    .map((error) => ({ host: error.host, confidence: "likely", cite: [{ of: error }] }));
}

function isDown({ load, active, sub }: UnitStatusDocument): boolean {
  return load !== "not-found" && (active === "inactive" || active === "failed" || sub === "auto-restart");
}

function isNeeded({ unit, host, active, enablement }: UnitStatusDocument, cluster: Cluster): boolean {
  const runtime = RUNTIME_OF_UNIT.get(unit);
  if (!runtime) return false;
  const inUse = runtimeInUse(host, cluster);
  if (inUse) return inUse === runtime;
  // The collector asks after every unit, also one that is installed and was never meant to run.
  const isIdle = active === "inactive" && enablement !== "enabled";
  return !(isIdle && cluster.collectedAt !== undefined);
}

/** By the node's own report, else by what answers there. */
function runtimeInUse(host: string | undefined, cluster: Cluster): string | undefined {
  const name = cluster.hosts.nameOf(host);
  const named = name === undefined ? undefined : cluster.find(subject("Node", name));
  const node = named?.kind === "Node" ? named : name === undefined ? cluster.objects("Node")[0] : undefined;
  const reported = node?.status?.nodeInfo?.containerRuntimeVersion?.split("://")[0];
  if (reported) return reported;

  const server = cluster
    .documents("runtime-version")
    .find((each) => each.server && cluster.hosts.areSame(each.host, host))?.server;
  if (server) return /containerd|cri-o/.exec(server.name ?? "")?.[0] ?? "docker";
  return cluster.hosts.unit("docker", host)?.active === "active" ? "docker" : undefined;
}
