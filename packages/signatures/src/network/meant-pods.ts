import { append, groupBy, keyOf, type Snapshot } from "@ksbundle/cluster";
import type { Pod, Service } from "@ksbundle/parser";
import {
  isLive,
  isOnlyAName,
  onePerTemplate,
  perCluster,
  servicesOf,
  workloadOf,
  workloadsBehind,
  type Labels,
} from "./backends.ts";
import { misspellingOf, plain } from "./names.ts";
import { declares, mayServe, targetOf } from "./pod-ports.ts";

/** Labels that a controller gives each revision or each pod. */
const GENERATED = /(?:template|revision)-(?:hash|generation)$|pod-(?:name|index)$|controller-uid$/;
/** Labels that an operator moves from pod to pod, such as role=replica. At times no pod has them. */
const MOVES = /role|leader|master|primary|active|standby|pod-name$|template-hash$/i;

const byLabelValue = perCluster((cluster) => {
  const byValue = new Map<string, Pod[]>();
  const live = cluster.objects("Pod").filter((pod) => isLive(pod, cluster));
  for (const pod of onePerTemplate(live, cluster)) {
    for (const value of new Set(Object.values(pod.metadata.labels ?? {}).map(plain)))
      append(byValue, `${pod.metadata.namespace ?? ""} ${value}`, pod);
  }
  return byValue;
});

/** The live pods of the workload that has the Service's name, with or without an ending such as `-svc`. */
export function namesakesOf({ metadata: { name = "", namespace } }: Service, cluster: Snapshot): Pod[] {
  const named = (each: string) => cluster.graph.podsOfWorkload(each, namespace).filter((pod) => isLive(pod, cluster));
  const exact = named(name);
  return exact.length > 0 ? exact : named(name.replace(/-(?:svc|service|external|nodeport|lb)$/, ""));
}

/** A pod of the one workload that the Service is plainly meant for, where it selects none of that workload's. */
export function meantPodOf(service: Service, cluster: Snapshot): Pod | undefined {
  const selector = service.spec?.selector ?? {};
  if (Object.keys(selector).length === 0) return undefined;
  const selected = cluster.graph.podsBehind(service).pods.filter((pod) => isLive(pod, cluster));
  if (selected.length > 0) return bypassedPod(service, selected, cluster);
  if (workloadsBehind(service, cluster).length > 0) return undefined;
  const namesakes = namesakesOf(service, cluster);
  const candidates = (namesakes.length > 0 ? namesakes : lookAlikes(service, cluster)).filter(({ metadata }) =>
    Object.entries(selector).some(
      ([key, value]) => metadata.labels && metadata.labels[key] !== value && !MOVES.test(key),
    ),
  );
  return groupBy(candidates, (pod) => keyOf(workloadOf(pod, cluster))).size === 1 ? candidates[0] : undefined;
}

/** Pods that have a port of the Service, and every value of its selector but for a slip in the spelling or the key. */
function lookAlikes(service: Service, cluster: Snapshot): Pod[] {
  const { selector = {}, ports = [] } = service.spec ?? {};
  const values = Object.entries(selector).flatMap(([key, value]) => (MOVES.test(key) ? [] : plain(value)));
  const [fewest = []] = values
    .map((value) => byLabelValue(cluster).get(`${service.metadata.namespace ?? ""} ${value}`) ?? [])
    .filter((pods) => pods.length > 0)
    .sort((left, right) => left.length - right.length);
  return fewest.filter((pod) => {
    const own = Object.values(pod.metadata.labels ?? {}).map(plain);
    const isAlike = values.every((value) => own.includes(value) || misspellingOf(value, own) !== undefined);
    return isAlike && ports.some((port) => declares(pod, targetOf(port)) || declares(pod, port.port));
  });
}

/** Its namesake serves its port and is behind no Service, while it selects the pods of an unrelated workload. */
function bypassedPod(service: Service, selected: readonly Pod[], cluster: Snapshot): Pod | undefined {
  const namesakes = namesakesOf(service, cluster);
  const [meant] = namesakes;
  if (!meant || isOnlyAName(service) || namesakes.some((pod) => servicesOf(pod, cluster).length > 0)) return undefined;
  const targets = (service.spec?.ports ?? []).map(targetOf);
  const { name } = workloadOf(meant, cluster);
  const isUnrelated = (pod: Pod) => {
    const other = workloadOf(pod, cluster);
    // web-green, or a proxy in front of web, is there on purpose.
    if (other.name.startsWith(name) || name.startsWith(other.name)) return false;
    const isSpokenFor = cluster.find({ ...other, kind: "Service" }) !== undefined;
    return isSpokenFor && !targets.some((target) => typeof target === "string" || mayServe(pod, target, cluster));
  };
  const fits = targets.some((target) => declares(meant, target));
  return fits && onePerTemplate(selected, cluster).every(isUnrelated) ? meant : undefined;
}

/** The labels by which its controller knows the pod; or else those of its own that every revision has. */
export function selectorFor(pod: Pod, cluster: Snapshot): Labels {
  const owner = cluster.graph
    .ownersOf(pod)
    .flatMap((each) => cluster.find(each) ?? [])
    .at(-1);
  const isController = owner?.kind === "Deployment" || owner?.kind === "StatefulSet" || owner?.kind === "DaemonSet";
  const labels = (isController ? owner.spec?.selector?.matchLabels : undefined) ?? pod.metadata.labels ?? {};
  return Object.fromEntries(Object.entries(labels).filter(([key]) => !GENERATED.test(key)));
}

/** It keeps what picks among the workload's pods, lest a primary's Service lead to the replicas too. */
export function correctedSelector({ spec }: Service, pod: Pod, cluster: Snapshot): Labels {
  const roles = Object.entries(spec?.selector ?? {}).filter(([key]) => MOVES.test(key));
  return { ...selectorFor(pod, cluster), ...Object.fromEntries(roles) };
}

export function spell(labels: Labels = {}): string {
  return Object.entries(labels)
    .map((label) => label.join("="))
    .join();
}
