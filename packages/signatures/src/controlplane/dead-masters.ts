import {
  addressOf,
  conditionOf,
  subject,
  uniqueBy,
  type Citation,
  type Snapshot,
  type Subject,
} from "@ksbundle/cluster";
import type { Detail, Match } from "@ksbundle/matcher";
import { readConnectionFailure, wasRefused, type KubernetesObject } from "@ksbundle/parser";
import { absences } from "../etcd/roll-call.ts";
import { sshSilence } from "../node/ssh-silence.ts";

/** A silent node stays Ready for the grace period, and longer if the leading controller manager went with it. */
const READY_LAG_SECONDS = 90;

export interface DeadMaster {
  machine: Subject;
  address: string;
  detail: Detail;
  cite: Citation[];
  /** What its etcd peers logged. */
  missed: Match[];
}

/**
 * Machines whose etcd member is away, and whose API server, kubelet or ssh is silent too. One silent service may be stopped or
 * behind a firewall. A machine that refuses a connection, answers on any port or shows its own state is alive.
 */
export function deadMasters(cluster: Snapshot, peers: readonly Match[]): DeadMaster[] {
  const { hosts, etcd } = cluster;
  const absent = etcd.members.some(({ answers }) => answers) ? absences(cluster) : [];
  const addresses = [...absent.map(({ address }) => address), ...peers.flatMap(({ values }) => values.address ?? [])];
  return uniqueBy(addresses, (address) => hosts.identityOf(address)).flatMap((address) => {
    const isThere = (host: string | undefined) => host !== undefined && hosts.areSame(host, address);
    const missed = peers.filter(({ values }) => isThere(values.address));
    const probes = cluster
      .documents("probes")
      .flatMap((of) => of.probes.filter(({ url }) => isThere(addressOf(url))).map((span) => ({ of, span })));
    const machine = hosts.subjectOf(address);
    const node = cluster.find(subject("Node", machine.name));
    const heartbeat = node && conditionOf(node, "Ready");
    const ssh = sshSilence(address, cluster);
    const isHeard = node && (heartbeat ? heartbeat.status !== "Unknown" : cluster.isHealthy(node) === true);
    const mayLag = node && ssh && beganJustBefore(missed, node, cluster);
    const isAlive =
      etcd.find(address)?.answers === true ||
      (isHeard === true && !mayLag) ||
      probes.some(({ span: { error } }) => !isSilence(error)) ||
      (missed.length > 0 && missed.every(({ text = "" }) => wasRefused(text))) ||
      cluster.documents("systemctl-status").some(({ host }) => isThere(host));
    const isUnready = node !== undefined && cluster.isHealthy(node) === false && missed.length > 0;
    if (isAlive || (probes.length === 0 && !isUnready && !ssh)) return [];

    const label = machine.name === address ? address : `${machine.name} (${address})`;
    const others = [
      ...(probes.length > 0 ? [{ en: "its API server does not answer", zh: "API Server 没有响应" }] : []),
      ...(isUnready ? [{ en: "its node is not ready", zh: "节点未就绪" }] : []),
      ...(ssh ? [{ en: "ssh gets no answer", zh: "ssh 也没有响应" }] : []),
    ];
    const detail = {
      en: `${label} is off or cut off: its etcd member is away, and ${others.map(({ en }) => en).join(", and ")}.`,
      zh: `${label} 已关机或断网：它的 etcd 成员失联，${others.map(({ zh }) => zh).join("，")}。`,
    };
    const cite = [
      ...probes.slice(0, 1),
      ...(ssh ? [ssh] : []),
      ...(node && !isHeard ? [{ of: node, words: node.printed?.status ?? heartbeat?.reason }] : []),
      ...absent.flatMap((each) => (isThere(each.address) ? each.citation : [])),
    ];
    return [{ machine, address, detail, cite, missed: missed.slice(0, 1) }];
  });
}

function beganJustBefore(missed: readonly Match[], node: KubernetesObject, cluster: Snapshot): boolean {
  const ages = missed.flatMap(({ burst }) => cluster.secondsSince(burst?.since, node) ?? []);
  return ages.length > 0 && ages.every((age) => age < READY_LAG_SECONDS);
}

function isSilence(error: string | undefined): boolean {
  if (error === undefined || wasRefused(error)) return false;
  return ["unreachable", "timed-out"].includes(readConnectionFailure(error) ?? "");
}
