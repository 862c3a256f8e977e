import type { KubernetesObject, Pod } from "@ksbundle/parser";
import type { Snapshot } from "../snapshot.ts";
import { subject, subjectOf, type Subject } from "../subjects.ts";

/** How much of a workload is out of service. */
export interface Outage {
  workload: Subject;
  /** `down`: it has no ready pod. */
  extent: "down" | "degraded";
  /** The cluster's or KubeSphere's users all need it. */
  isCore: boolean;
}

const CORE: Partial<Record<string, RegExp>> = {
  "kubesphere-system": /^(?:ks-(?:apiserver|console|controller-manager|apigateway|account)|redis|openldap)\b/,
  "kube-system": /^(?:coredns|kube-dns)(?!-autoscaler)\b/,
};
const SERVES = ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"];

/** Of the workload that an unhealthy pod, controller or claim belongs to. Undefined where the input does not tell, and for a Job. */
export function outageOf(object: KubernetesObject, cluster: Snapshot): Outage | undefined {
  if (object.kind === "PersistentVolumeClaim") return outageOfUsers(object, cluster);
  const isPod = object.kind === "Pod";
  if (!(isPod || SERVES.includes(object.kind)) || cluster.isHealthy(object) === true) return undefined;
  const workload =
    cluster.graph.ownersOf(object).at(-1) ?? (isPod ? namedWorkload(object, cluster) : subjectOf(object));
  if (!workload || workload.kind === "Job") return undefined;
  const controller = cluster.find(workload);
  const { wanted, ready } = (controller && cluster.replicas(controller)) ?? {};
  const someReady = ready === undefined ? isPod && readyAmongPods(object, cluster) : ready > 0;
  if (wanted === 0 || someReady === undefined || (!isPod && ready === undefined)) return undefined;
  return { workload, extent: someReady ? "degraded" : "down", isCore: totalOutageOf(workload).isCore };
}

export function totalOutageOf(workload: Subject): Outage {
  const isCore = CORE[workload.namespace ?? "kubesphere-system"]?.test(workload.name) ?? false;
  return { workload, extent: "down", isCore };
}

function outageOfUsers(claim: KubernetesObject, cluster: Snapshot): Outage | undefined {
  const self = cluster.isHealthy(claim) === false ? subjectOf(claim) : undefined;
  const users = (self ? cluster.graph.dependentsOf(self) : []).flatMap(({ other }) => cluster.find(other) ?? []);
  const outages = users.flatMap((user) => (user.kind === "Pod" && outageOf(user, cluster)) || []);
  return outages.find(({ extent }) => extent === "down") ?? outages[0];
}

/** A table shows no owners. */
function namedWorkload(pod: Pod, cluster: Snapshot): Subject | undefined {
  const name = cluster.graph.workloadNamesOf(pod).at(-1);
  const isGenerated = /-(?:[^-]{5}|\d+)$/.test(pod.metadata.name ?? "");
  return name && isGenerated ? subject("Workload", name, pod.metadata.namespace) : subjectOf(pod);
}

/** Where the controller is not shown, its pods tell, provided that they were listed and not picked out. */
function readyAmongPods(pod: Pod, cluster: Snapshot): boolean | undefined {
  const state = cluster.stateOf(pod);
  if (state === undefined || ["failed", "completed", "terminating"].includes(state)) return undefined;
  const { graph, lists } = cluster;
  const { namespace } = pod.metadata;
  const workload = graph.ownersOf(pod).length > 0 ? undefined : namedWorkload(pod, cluster);
  const pods =
    workload?.kind === "Pod" ? [pod] : graph.podsOfWorkload(graph.workloadNamesOf(pod).at(-1) ?? "", namespace);
  if (pods.some((each) => cluster.stateOf(each) === "ready")) return true;
  const isInTable = cluster.observationsOf(pod).some(({ document }) => document.format === "kubectl-get");
  return isInTable || lists.whole("Pod", namespace) ? false : undefined;
}
