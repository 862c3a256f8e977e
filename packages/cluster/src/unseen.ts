import { kindsOf, readListRequest } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";
import { layoutOf } from "./hosts/installer.ts";
import { isMasterNode, rolesOf } from "./hosts/site.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Log } from "./time/log.ts";

/** A part of a cluster that an input can show, with a way to see it. */
export interface Area {
  area: string;
  text: Localized;
  command: string;
  /** Each host has its own. */
  isOfHosts?: boolean;
}

/** An empty list shows that there is nothing of its kind. */
const lacks = (kind: string) => (cluster: Snapshot) =>
  cluster.objects(kind).length === 0 && cluster.lists.wholeEverywhere(kind) === undefined;

const AREAS: (Area & { isMissing: (cluster: Snapshot) => boolean })[] = [
  { area: "nodes", text: { en: "Nodes", zh: "节点" }, command: "kubectl describe nodes", isMissing: lacks("Node") },
  { area: "pods", text: { en: "Pods", zh: "Pod" }, command: "kubectl get pods -A -o wide", isMissing: lacks("Pod") },
  {
    area: "workloads",
    text: { en: "Deployments and other controllers", zh: "Deployment 等控制器" },
    command: "kubectl get deploy,rs,sts,ds,jobs -A",
    isMissing: lacks("Deployment"),
  },
  {
    area: "events",
    text: { en: "Events", zh: "事件" },
    command: "kubectl get events -A",
    isMissing: (cluster) =>
      cluster.events.length === 0 && (cluster.collectedAt === undefined || !cluster.lists.whole("Node")),
  },
  {
    area: "etcd",
    text: { en: "The health of etcd's members", zh: "etcd 成员的健康状况" },
    command: "ETCDCTL_API=3 etcdctl endpoint status --cluster -w table",
    isMissing: (cluster) => cluster.etcd.hasQuorum === undefined && mayHaveEtcd(cluster),
  },
];

const HOST_PARTS = [
  { format: "df", en: "disks", zh: "磁盘" },
  { format: "x509", en: "certificates", zh: "证书" },
  { format: "haproxy-config", en: "balancer", zh: "负载均衡器" },
] as const;

/** The areas of which the input shows nothing, and which this site can have. */
export function unseenAreas(cluster: Snapshot): Area[] {
  return [...AREAS.filter((area) => area.isMissing(cluster)), ...unseenKubelet(cluster), ...unseenOfHosts(cluster)];
}

/** A lone k3s server keeps its state in SQLite, unless it has the role `etcd`. */
function mayHaveEtcd(cluster: Snapshot): boolean {
  const servers = cluster.objects("Node").filter(isMasterNode);
  return (
    cluster.site.installer !== "k3s" || servers.length !== 1 || servers.some((node) => rolesOf(node)?.includes("etcd"))
  );
}

/** In k3s the kubelet has no unit of its own, and under RKE2 it logs to a file. */
function unseenKubelet(cluster: Snapshot): Area[] {
  const layout = layoutOf(cluster.site.installer);
  const isItsLog = ({ programs, unit = "" }: Log) =>
    [...programs, unit].some((name) => /^(?:kubelet|k3s(?:-agent)?)(?:\.service)?$/.test(name));
  if ([...cluster.files.values()].some(({ logs }) => logs.some(isItsLog))) return [];
  const command =
    layout === "rke2"
      ? `tail -n 1000 ${cluster.site.rancherDirOn(undefined) ?? "/var/lib/rancher/rke2"}/agent/logs/kubelet.log`
      : `journalctl -u ${layout === "k3s" ? "k3s -u k3s-agent" : "kubelet"} -n 1000 --no-pager`;
  return [{ area: "kubelet", text: { en: "The kubelet's log", zh: "kubelet 日志" }, command, isOfHosts: true }];
}

/** Every host has disks. What else a collected host does not show need not exist, and one master needs no balancer. */
function unseenOfHosts(cluster: Snapshot): Area[] {
  if (cluster.documents("df").length > 0) return [];
  const isCollected = [...cluster.files.keys()].some(({ isOfHost }) => isOfHost);
  const hasMasters = cluster.objects("Node").filter(isMasterNode).length > 1 || cluster.etcd.members.length > 1;
  const mayExist = { df: true, x509: !isCollected, "haproxy-config": !isCollected && hasMasters };
  const parts = HOST_PARTS.filter(({ format }) => mayExist[format] && cluster.documents(format).length === 0);
  const text = {
    en: `Hosts: ${parts.map(({ en }) => en).join(", ")}`,
    zh: `主机：${parts.map(({ zh }) => zh).join("、")}`,
  };
  return [
    { area: "hosts", text, command: parts.length > 1 ? "sudo sh ksbundle-collect.sh" : "df -h", isOfHosts: true },
  ];
}

/** The main commands are those that list nodes and pods. */
export function mainCommandsFailed(cluster: Snapshot): boolean {
  const failures = cluster
    .documents("command-error")
    .filter(({ command, reason }) =>
      command === undefined ? reason !== "not-found" : /\bkubectl\b.*\b(?:get|describe|version)\b/.test(command),
    );
  const asked = failures.flatMap(({ command = "" }) => readListRequest(command) ?? []).flatMap(kindsOf);
  const missing = ["Pod", "Node"].filter((kind) => cluster.objects(kind).length === 0);
  return missing.length === 2 ? failures.length > 0 : missing.some((kind) => asked.includes(kind));
}
