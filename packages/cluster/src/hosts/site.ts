import type { Node, Pod } from "@ksbundle/parser";
import { Memo } from "../collections.ts";
import type { Snapshot } from "../snapshot.ts";
import { subject, type Subject } from "../subjects.ts";
import { addressOf } from "./etcd.ts";
import { etcdSetupOn, type EtcdSetup } from "./etcd-setup.ts";
import { installerOf, rancherDirOn, type Installer } from "./installer.ts";
import { agreed, flagOf, variableOf } from "./settings.ts";

const ROLE_LABEL = "node-role.kubernetes.io/";
// Kylin's server edition is of Red Hat's family and its desktop of Debian's. UOS has both kinds under one name.
const OS_FAMILIES = [
  ["debian", /ubuntu|debian|deepin/i],
  ["rhel", /centos|red hat|rocky|alma|fedora|oracle|amazon|anolis|euler|tencent|alibaba|opencloud|kylin.*server/i],
  ["suse", /suse|sles/i],
] as const;
const CONTROL_PLANE_NAMESPACE = /^(?:kube-system|openshift-[\w-]+)$/;

export function rolesOf(node: Node): string[] | undefined {
  const { labels } = node.metadata;
  if (!labels) return node.printed?.columns?.ROLES?.split(",").filter((role) => role !== "<none>");
  return Object.entries(labels).flatMap(([label, value]) => {
    if (label === "kubernetes.io/role") return value || [];
    return label.startsWith(ROLE_LABEL) ? label.slice(ROLE_LABEL.length) : [];
  });
}

export function isMasterNode(node: Node): boolean {
  return rolesOf(node)?.some((role) => /^(?:master|control-?plane)$/.test(role)) ?? false;
}

/** Paths that only an application's own copy of the program has. */
export function pathsOfOwnCopy(program: string): string[] {
  return [`/bitnami/${program}`];
}

/** How this cluster was built. Each answer may be unknown. */
export class Site {
  readonly #cluster: Snapshot;
  readonly #staticPods = new Memo((program: string) => this.#findStaticPods(program));
  readonly #rancherDirs = new Memo((host: string | undefined) => rancherDirOn(host, this.#cluster));
  #installer: [Installer | undefined] | undefined;

  constructor(cluster: Snapshot) {
    this.#cluster = cluster;
  }

  get installer(): Installer | undefined {
    return (this.#installer ??= [installerOf(this.#cluster)])[0];
  }

  /** As the host names it: `CentOS Linux 7 (Core)`. */
  osOn(host: string | undefined): string | undefined {
    return agreed(this.#systemsOn(host));
  }

  /** Systems of one family share their package manager, their firewall and the names of their units. */
  osFamilyOn(host: string | undefined): string | undefined {
    return agreed(this.#systemsOn(host).map((name) => OS_FAMILIES.find(([, names]) => names.test(name))?.[0]));
  }

  /** Its first two numbers: `3.10`. */
  kernelOn(host: string | undefined): string | undefined {
    return agreed(this.#nodeInfoOn(host).flatMap(({ kernelVersion = "" }) => /^\d+\.\d+/.exec(kernelVersion) ?? []));
  }

  /** A `worker` is known to run no part of the control plane. Some installers give their masters no label. */
  roleOf(host: string | undefined): "master" | "worker" | undefined {
    if (host === undefined) return undefined;
    const node = this.#nodeOf(host);
    if ((node && isMasterNode(node)) || this.#runsControlPlane(host)) return "master";
    const roles = node && rolesOf(node);
    if (!roles || roles.includes("etcd")) return undefined;
    return roles.includes("worker") || this.#cluster.objects("Node").some(isMasterNode) ? "worker" : undefined;
  }

  /** `docker`, `containerd` or `cri-o`: by the node's own report, else by what answers there. */
  runtimeOn(host: string | undefined): string | undefined {
    const { hosts } = this.#cluster;
    const reported = this.#nodeInfoOn(host).flatMap((info) => info.containerRuntimeVersion?.split("://")[0] ?? []);
    if (reported.length > 0) return agreed(reported);

    const server = this.#cluster
      .documents("runtime-version")
      .find((each) => each.server && hosts.areSame(each.host, host))?.server;
    if (server) return /containerd|cri-o/.exec(server.name ?? "")?.[0] ?? "docker";
    if (hosts.unit("docker", host)?.active === "active") return "docker";
    // The collector asks after every unit, so in its bundle one that is not shown is not installed.
    const containerd = hosts.unit("containerd", host);
    const isAlone = ["docker", "crio"].every((unit) => (hosts.unit(unit, host)?.load ?? "not-found") === "not-found");
    if (containerd?.active === "active" && isAlone && this.#cluster.collectionTimeOf(containerd)) return "containerd";
    const pods = this.#cluster.objects("Pod").filter(({ spec }) => hosts.areSame(spec?.nodeName, host));
    const containers = pods.flatMap(({ status }) => status?.containerStatuses ?? []);
    return agreed(containers.flatMap(({ containerID = "" }) => /^[\w-]+(?=:\/\/)/.exec(containerID) ?? []));
  }

  /** What the host shows, or else what all other hosts agree on. */
  etcdOn(host: string | undefined): EtcdSetup {
    return etcdSetupOn(host, this.#staticPods.get("etcd"), this.#cluster);
  }

  /** Where k3s or RKE2 keeps its data, if a bundle shows it. */
  rancherDirOn(host: string | undefined): string | undefined {
    return this.#rancherDirs.get(host);
  }

  /** Of a static pod such as kube-apiserver, where the masters agree on it. */
  flagOf(program: string, flag: string): string | undefined {
    return agreed(this.#staticPods.get(program).flatMap(({ pod }) => flagOf(pod, flag) ?? []));
  }

  /** Whether the pod runs its own copy of a program of the control plane, as APISIX and Milvus run an etcd. */
  runsOwnCopy(named: Subject, program: string, container = ""): boolean {
    const pod = this.#cluster.find(named);
    const images = pod?.kind === "Pod" ? (pod.spec?.containers ?? []).map(({ image = "" }) => image) : [];
    const runsIt =
      new RegExp(`(?:^|-)${program}(?:-|$)`).test(named.name) ||
      container === program ||
      images.some((image) => image.replace(/^.*\/|[:@].*$/g, "") === program);
    return runsIt && !this.isStaticPod(named, program);
  }

  /** The kubelet names it after its node: `etcd-master1`. */
  isStaticPod({ name, namespace }: Subject, program: string): boolean {
    const pod = this.#cluster.find(subject("Pod", name, namespace));
    return (
      CONTROL_PLANE_NAMESPACE.test(namespace ?? "kube-system") &&
      (name.startsWith(`${program}-`) ? !/^-\d+$/.test(name.slice(program.length)) : name === program) &&
      (!pod || this.#cluster.graph.ownersOf(pod).length === 0)
    );
  }

  #nodeInfoOn(host: string | undefined) {
    const nodes = this.#cluster
      .objects("Node")
      .filter(({ metadata }) => this.#cluster.hosts.areSame(metadata.name, host));
    return nodes.flatMap(({ status }) => status?.nodeInfo ?? []);
  }

  #systemsOn(host: string | undefined): string[] {
    const reported = this.#nodeInfoOn(host).flatMap(({ osImage }) => osImage ?? []);
    const files = this.#cluster.documents("environment").filter((each) => this.#cluster.hosts.areSame(each.host, host));
    return reported.length > 0 ? reported : files.flatMap((file) => variableOf(file, "PRETTY_NAME") ?? []);
  }

  #findStaticPods(program: string): { pod: Pod; host: string | undefined }[] {
    const cluster = this.#cluster;
    const manifests = cluster.documents("kubernetes-yaml").flatMap(({ objects, host }) => {
      return objects.flatMap((pod) => (pod.kind === "Pod" && !pod.spec?.nodeName ? { pod, host } : []));
    });
    const running = cluster.objects("Pod").map((pod) => ({ pod, host: pod.spec?.nodeName }));
    return [...manifests, ...running].filter(
      ({ pod: { metadata } }) =>
        metadata.name?.startsWith(program) &&
        this.isStaticPod(subject("Pod", metadata.name, metadata.namespace), program),
    );
  }

  #runsControlPlane(host: string): boolean {
    const cluster = this.#cluster;
    const units = cluster
      .documents("systemctl-status")
      .filter(({ unit, load }) => /^(?:etcd|kube-apiserver|k3s|rke2-server)$/.test(unit) && load === "loaded");
    const places = [
      ...[...units, ...this.#staticPods.get("kube-apiserver"), ...this.#staticPods.get("etcd")].map(
        (each) => each.host,
      ),
      ...cluster.etcd.members.map(({ endpoint }) => endpoint && addressOf(endpoint)),
    ];
    return places.some((place) => this.#isOn(place, host));
  }

  #isOn(place: string | undefined, host: string): boolean {
    return place !== undefined && this.#cluster.hosts.areSame(place, host);
  }

  #nodeOf(host: string): Node | undefined {
    const node = this.#cluster.find(this.#cluster.hosts.subjectOf(host));
    return node?.kind === "Node" ? node : undefined;
  }
}
