import { append, subject, subjectOf, uniqueBy, type Snapshot, type Subject } from "@ksbundle/cluster";
import type { Deployment, Endpoints, Pod, Service, StatefulSet } from "@ksbundle/parser";

export type Labels = Readonly<Record<string, string>>;

/** Works an index out once for each cluster. */
export function perCluster<Value>(build: (cluster: Snapshot) => Value): (cluster: Snapshot) => Value {
  const built = new WeakMap<Snapshot, Value>();
  return (cluster) => {
    const value = built.get(cluster) ?? build(cluster);
    built.set(cluster, value);
    return value;
  };
}

export function isLive(pod: Pod, cluster: Snapshot): boolean {
  return !/^(?:completed|failed|terminating)$/.test(cluster.stateOf(pod) ?? "");
}

export function readyPodsBehind(service: Service, cluster: Snapshot): Pod[] {
  return cluster.graph.podsBehind(service).pods.filter((pod) => cluster.stateOf(pod) === "ready");
}

export function onePerTemplate(pods: readonly Pod[], cluster: Snapshot): Pod[] {
  return uniqueBy(pods, (pod) => cluster.graph.templateOf(pod));
}

/** Its controller, or else the pod itself. */
export function workloadOf(pod: Pod, cluster: Snapshot): Subject {
  return cluster.graph.workloadOf(pod) ?? subjectOf(pod) ?? subject("Pod", "");
}

/** Its name leads straight to the pods, or out of the cluster, so its ports forward nothing. */
export function isOnlyAName({ spec }: Service): boolean {
  return spec?.clusterIP === "None" || spec?.type === "ExternalName";
}

const waysIn = perCluster((cluster) => {
  const ways = new Map<Pod, Service[]>();
  for (const service of cluster.objects("Service").filter((each) => each.spec?.selector && !isOnlyAName(each)))
    for (const pod of cluster.graph.podsBehind(service).pods) append(ways, pod, service);
  return ways;
});

/** The Services that forward to the pod. */
export function servicesOf(pod: Pod, cluster: Snapshot): readonly Service[] {
  return waysIn(cluster).get(pod) ?? [];
}

function endpointsOf({ metadata: { name = "", namespace } }: Service, cluster: Snapshot): Endpoints | undefined {
  const found = cluster.find(subject("Endpoints", name, namespace));
  return found?.kind === "Endpoints" ? found : undefined;
}

/** Whether its endpoints are shown, and hold no address, ready or not. */
export function showsNoAddress(service: Service, cluster: Snapshot): boolean {
  const endpoints = endpointsOf(service, cluster);
  if (endpoints?.subsets) return endpoints.subsets.every((each) => !each.addresses && !each.notReadyAddresses);
  const cell = (endpoints ?? service).printed?.columns?.ENDPOINTS;
  return cell === undefined ? endpoints !== undefined : cell === "<none>";
}

export function agree(selector: Labels, labels: Labels | undefined): boolean {
  return Object.entries(selector).every(([key, value]) => labels?.[key] === value);
}

const labelsOf = ({ spec }: Deployment | StatefulSet) =>
  spec?.template?.metadata?.labels ?? spec?.selector?.matchLabels;

const workloadsByLabel = perCluster((cluster) => {
  const index = new Map<string, (Deployment | StatefulSet)[]>();
  for (const workload of [...cluster.objects("Deployment"), ...cluster.objects("StatefulSet")]) {
    const { name = "", namespace = "" } = workload.metadata;
    const labels = labelsOf(workload);
    const keys = labels ? Object.entries(labels).map((label) => label.join("=")) : [name];
    for (const key of keys) append(index, `${namespace} ${key}`, workload);
  }
  return index;
});

/** The workloads whose pods the Service would select, if they had any. Where no labels are shown, its namesake. */
export function workloadsBehind(service: Service, cluster: Snapshot): (Deployment | StatefulSet)[] {
  const { name = "", namespace = "" } = service.metadata;
  const under = (key: string) => workloadsByLabel(cluster).get(`${namespace} ${key}`) ?? [];
  const { selector } = service.spec ?? {};
  if (!selector) {
    const namesakes = ["Deployment", "StatefulSet"].flatMap(
      (kind) => cluster.find(subject(kind, name, namespace)) ?? [],
    );
    return cluster.shows(service, "spec.selector") ? [] : (namesakes as (Deployment | StatefulSet)[]);
  }
  const [fewest = []] = Object.entries(selector)
    .map((label) => under(label.join("=")))
    .sort((left, right) => left.length - right.length);
  return [...fewest.filter((workload) => agree(selector, labelsOf(workload))), ...under(name)];
}

/** A Service that is missing there is one that the quota has kept out. */
export function hasFullServiceQuota(namespace: string | undefined, cluster: Snapshot): boolean {
  return cluster.graph
    .quotasIn(namespace)
    .some(({ status }) =>
      ["services", "count/services"].some((key) => Number(status?.used?.[key]) >= Number(status?.hard?.[key])),
    );
}
