import { parseAge, type Node } from "@ksbundle/parser";
import type { Cluster } from "../cluster/cluster.ts";
import { containerStatuses } from "../cluster/pod-state.ts";
import type { Hit } from "../hit.ts";
import { isMachine, subject } from "../subjects.ts";
import { isLater, secondsBetween } from "../time.ts";
import type { CounterEvidence } from "../types/signature.ts";

const WORKLOAD_KINDS = ["Pod", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "PersistentVolumeClaim"];

/** Reads from the cluster's current state whether a hit is over. */
export class CurrentState {
  readonly #cluster: Cluster;
  readonly #apiAnswers: boolean;
  readonly #workloadsHealthy: boolean;

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
    this.#apiAnswers = apiAnswers(cluster);
    this.#workloadsHealthy =
      cluster.lists("Pod", cluster.objects("Pod")[0]?.metadata.namespace) &&
      WORKLOAD_KINDS.every((kind) => cluster.objects(kind).every((object) => cluster.isHealthy(object) !== false));
  }

  contradicts(hit: Hit, by: CounterEvidence): boolean {
    const { etcd } = this.#cluster;
    switch (by) {
      case "object":
        return this.#objectIsFine(hit);
      case "node":
        return this.#nodeIsFine(hit);
      case "pressure":
        // A node under pressure is still Ready, so a row of a table says nothing.
        return this.#nodeIsFine(hit) && this.#nodesOf(hit).every((node) => node?.status?.conditions);
      case "api":
        return this.#apiAnswers;
      case "etcd": {
        const member = hit.subject?.kind === "EtcdMember" ? etcd.find(hit.subject.name) : undefined;
        return member ? member.answers === true && etcd.hasQuorum === true : etcd.allAnswer;
      }
      case "etcd-quorum":
        return etcd.hasQuorum ?? false;
      case "runtime":
        return this.#runtimeAnswers(hit.host);
      case "restart":
        return this.#restartedSince(hit);
    }
  }

  /** Whether whoever logged the hit runs now, so that its log goes on even where it is silent. */
  speakerRuns({ stream, program, host }: Hit): boolean {
    if (program === "kernel") return true;
    const pod = stream?.pod && this.#cluster.find(stream.pod);
    if (pod) return this.#cluster.isHealthy(pod) === true;
    return this.#cluster.hosts.unit(stream?.unit ?? program ?? "", host)?.active === "active";
  }

  #objectIsFine({ about, carrier, signature }: Hit): boolean {
    const cluster = this.#cluster;
    if (!about) return carrier === "log" && signature.scope === "object" && this.#workloadsHealthy;
    const object = cluster.find(about);
    if (object) return cluster.isHealthy(object) === true;
    if (cluster.lists(about.kind, about.namespace)) return !isMachine(about);
    // A list of every pod also tells of a namespace that has none left.
    return about.kind === "Pod" && about.namespace === undefined && this.#workloadsHealthy;
  }

  #nodesOf({ host }: Hit): readonly (Node | undefined)[] {
    if (host === undefined) return this.#cluster.objects("Node");
    const named = this.#cluster.find(subject("Node", host));
    return [named?.kind === "Node" ? named : undefined];
  }

  #nodeIsFine(hit: Hit): boolean {
    const cluster = this.#cluster;
    const nodes = this.#nodesOf(hit);
    return (
      nodes.length > 0 &&
      nodes.every((node) => node && cluster.isHealthy(node) === true) &&
      (hit.host !== undefined || cluster.lists("Node"))
    );
  }

  #runtimeAnswers(host: string | undefined): boolean {
    const cluster = this.#cluster;
    const versions = cluster
      .documents("runtime-version")
      .filter((version) => cluster.hosts.areSame(version.host, host));
    return versions.some((version) => version.server);
  }

  #restartedSince(hit: Hit): boolean {
    const { stream, lastSeen, program, host } = hit;
    const cluster = this.#cluster;
    if (!this.speakerRuns(hit)) return false;
    if (stream?.previous) return true;
    if (!lastSeen) return false;
    const pod = stream?.pod && cluster.find(stream.pod);
    if (pod?.kind === "Pod") {
      const started = containerStatuses(pod).find(({ name }) => name === stream?.container)?.state?.running?.startedAt;
      return started !== undefined && isLater(started, lastSeen);
    }
    const unit = cluster.hosts.unit(stream?.unit ?? program ?? "", host);
    // A unit that systemd keeps restarting is caught running for a moment.
    const settled = (parseAge(unit?.age ?? "") ?? Infinity) > 15;
    return settled && unit?.since !== undefined && (secondsBetween(lastSeen, unit.since) ?? -1) > -1;
  }
}

function apiAnswers(cluster: Cluster): boolean {
  const health = cluster.documents("api-health");
  const refused = cluster
    .documents("command-error")
    .some(
      ({ reason, command = "kubectl" }) =>
        (reason === "unreachable" || reason === "timed-out") && command.includes("kubectl"),
    );
  if (refused || health.some(({ passed }) => passed === false)) return false;
  return (
    health.some(({ passed }) => passed) ||
    cluster.lists("Node") ||
    (cluster.lists("Pod", cluster.objects("Pod")[0]?.metadata.namespace) && cluster.objects("Pod").length > 0)
  );
}
