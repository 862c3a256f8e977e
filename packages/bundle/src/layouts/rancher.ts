import { placeHostFile } from "./host-files.ts";
import {
  applyRules,
  AUXILIARY,
  hintsFromNames,
  type Layout,
  type Names,
  onHost,
  outputOf,
  type Placement,
  type Rule,
  SENSITIVE,
} from "./layout.ts";

const TOP_FOLDER = /\/(?<host>[^/]+)-\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d(?=\/)/g;

/** `NAMESPACE-POD` splits only one way because the collector has a fixed list of namespaces. */
const POD_LOG =
  /^(?<namespace>kube-(system|public)|(cattle-[a-z-]+?|fleet|longhorn|istio|calico|rancher-[a-z]+|rke2-[a-z-]+?)-system|cattle-(alerting|global-data|logging|pipeline|prometheus)|fleet-(default|local)|ingress-nginx|tigera-operator|suse-observability)-(?<pod>.+?)(?<previous>-previous)?$/;

const HOST_COMMANDS = new Map(
  Object.entries({
    "systeminfo/dmesg": "dmesg -T",
    "systeminfo/dfh": "df -Ph",
    "systeminfo/dfi": "df -Pi",
    "systeminfo/etchosts": "cat /etc/hosts",
    "systeminfo/etcresolvconf": "cat /etc/resolv.conf",
    "networking/ipaddrshow": "ip addr show",
    "docker/dockerinfo": "docker info",
    "docker/dockerpsa": "docker ps -a",
    "docker/etcdockerdaemon.json": "cat /etc/docker/daemon.json",
    "crictl/psa": "crictl ps -a",
    "crictl/pods": "crictl pods",
    "crictl/version": "crictl version",
    "etcd/memberlist": "etcdctl member list",
    "etcd/endpointstatus": "etcdctl endpoint status",
    "etcd/endpointhealth": "etcdctl endpoint health",
    "etcd/alarmlist": "etcdctl alarm list",
  }),
);

const CLUSTER_RULES: Rule[] = [
  [/\/(rke2?|k3s|kubeadm|pod)\/kubectl\/(?<name>.+)$/, kubectlOutput],
  [/\/(rke2?|k3s|kubeadm|pod)\/podlogs\/(?<name>[^/]+)$/, podLog],
];

const HOST_RULES: Rule[] = [
  [/\/journald\/(?<unit>[^/]+)$/, hintsFromNames],
  [/\/containerlogs\/(?<container>[^/]+)$/, ({ container = "" }) => outputOf(`docker logs ${container}`)],
  [/\/(systeminfo|networking|crictl|containerinspect|podinspect)\/|\/etcd-metrics-/, AUXILIARY],
  [/\/(collector-output\.log|summary\.txt|versions)$/, AUXILIARY],
];

/** Rancher's log collector: one host. Its files have no extensions, and standard error is mixed into them. */
export const rancher: Layout = {
  name: "rancher",
  place(path) {
    const ofCluster = applyRules(CLUSTER_RULES, path);
    if (ofCluster) return ofCluster;
    const host = [...path.matchAll(TOP_FOLDER)].at(-1)?.groups?.host;
    const command = HOST_COMMANDS.get(path.split("/").slice(-2).join("/"));
    if (command) return onHost(host, outputOf(command));
    return host ? onHost(host, applyRules(HOST_RULES, path) ?? placeHostFile(path) ?? {}) : undefined;
  },
};

function kubectlOutput({ name = "" }: Names): Placement {
  if (name === "version") return outputOf("kubectl version");
  if (name === "nodesdescribe") return outputOf("kubectl describe nodes");
  if (name === "nodes.json") return outputOf("kubectl get nodes -o json");
  if (name === "cluster-info_dump") return outputOf("kubectl cluster-info dump");
  if (name.startsWith("poddescribe/")) return outputOf(`kubectl describe pod -n ${name.replace(/.*\//, "")}`);
  if (/(^|\/)secrets$/.test(name)) return SENSITIVE;
  if (/^(api-resources|crds|(cluster)?role(s|bindings))$/.test(name)) return AUXILIARY;
  return name.includes("/") ? {} : outputOf(`kubectl get ${name} -A -o wide`);
}

function podLog({ name = "" }: Names): Placement {
  const names = POD_LOG.exec(name)?.groups;
  return names ? hintsFromNames(names) : outputOf(`docker logs ${name}`);
}
