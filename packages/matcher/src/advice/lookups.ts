import { agreed, isNodeReady, nodeAddress, subject, troubledContainer, type Snapshot } from "@ksbundle/cluster";
import type { Step } from "../types/signature.ts";
import { namesIn, type Names } from "./fill.ts";

// A first part with no dot or port is a project of Docker Hub.
const IMAGE = /^(?:([^/]+[.:][^/]*|localhost)\/)?([^:@]+)/;

/** Values that follow from other names, or that the cluster holds somewhere else than in the failing message. */
export const LOOKUPS: Record<string, (cluster: Snapshot, names: Names) => string | undefined> = {
  architecture: (cluster, { host }) => {
    const nodes = cluster.objects("Node").filter(({ metadata }) => cluster.hosts.areSame(metadata.name, host));
    return agreed(nodes.map(({ status }) => status?.nodeInfo?.architecture));
  },
  podCidr: ({ site }) => site.flagOf("kube-controller-manager", "cluster-cidr"),
  dnsPodAddress: (cluster) =>
    cluster
      .objects("Pod")
      .filter((pod) => pod.metadata.name?.startsWith("coredns-") && cluster.stateOf(pod) === "ready")
      .find(({ status }) => status?.podIP)?.status?.podIP,
  otherNode: (cluster, { host }) => {
    const nodes = cluster.objects("Node");
    const isAlike = agreed(
      nodes.map(({ status }) => `${status?.nodeInfo?.kubeletVersion} ${status?.nodeInfo?.containerRuntimeVersion}`),
    );
    const other = nodes.find((node) => isNodeReady(node) && !cluster.hosts.areSame(node.metadata.name, host));
    return isAlike && other && (nodeAddress(other) ?? other.metadata.name);
  },
  // KubeKey points each master at itself, and each worker at a proxy of its own.
  endpointAddress: (cluster, { endpoint = "" }) => {
    const entries = cluster.documents("hosts").flatMap((file) => file.entries);
    const address = agreed(entries.filter(({ names }) => names.includes(endpoint)).map((entry) => entry.address));
    return address?.startsWith("127.") ? undefined : address;
  },
  image: (cluster, { pod: name = "", namespace, container }) => {
    const pod = cluster.find(subject("Pod", name, namespace));
    if (pod?.kind !== "Pod") return undefined;
    const all = [...(pod.spec?.initContainers ?? []), ...(pod.spec?.containers ?? [])];
    const wanted = container ?? troubledContainer(pod)?.name;
    return agreed(all.filter((each) => each.name === (wanted ?? each.name)).map(({ image }) => image));
  },
  secretKey: (cluster, { pod: name = "", namespace, secret }) => {
    const pod = cluster.find(subject("Pod", name, namespace));
    const variables = pod?.kind === "Pod" ? (pod.spec?.containers ?? []).flatMap(({ env = [] }) => env) : [];
    const read = variables.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef ?? []);
    return agreed(read.filter((each) => each.name === secret).map(({ key }) => key));
  },
  registry: (_, { image }) => image && (IMAGE.exec(image)?.[1] ?? "index.docker.io"),
  repository: (_, { image }) => image && IMAGE.exec(image)?.[2],
  volume: (_, { kind = "", name }) => (/^(?:persistent)?volume\b/.test(kind) ? name : undefined),
  device: (_, { disk }) => disk && `/dev/${disk}`,
};

/** Only those that the commands lack, since some take a search. */
export function lookUp(steps: readonly Step[], names: Names, cluster: Snapshot): Names {
  const wanted = new Set(steps.flatMap(({ command = "" }) => namesIn(command)));
  return Object.entries(LOOKUPS).reduce<Names>((known, [name, find]) => {
    const value = wanted.has(name) && known[name] === undefined ? find(cluster, known) : undefined;
    return value ? { ...known, [name]: value } : known;
  }, names);
}
