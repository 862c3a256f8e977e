import { addressOf, isMasterNode, type Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Fault } from "@ksbundle/matcher";
import type { HaproxyDocument, Pod } from "@ksbundle/parser";
import { deadMasters } from "./dead-masters.ts";
import { isElsewhere, mastersOf, type Master } from "./masters.ts";

const KUBEKEY_ENDPOINT = "lb.kubesphere.local";

/** A setting that leads only to one master. */
interface Dependency extends Fault {
  on: Master;
}

/** A master that uses its own API server or etcd member is the normal layout, so only another machine counts. */
export default defineCheck({
  each: "cluster",
  check(cluster, { matches, report }) {
    const found = dependenciesOf(cluster);
    const dead = found.length > 0 ? deadMasters(cluster, matches("etcd.peer-unreachable")) : [];
    for (const { on, ...fault } of found) {
      const lost = dead.find(({ address }) => cluster.hosts.areSame(address, on.address ?? on.name));
      if (!lost) report(fault);
      else {
        const { machine, detail, cite } = lost;
        const values = { ...fault.values, deadMaster: machine.name };
        // The setting is on another host than the dead one, and is to be mended there.
        const shown = fault.host === undefined ? undefined : cluster.hosts.subjectOf(fault.host);
        report({
          ...fault,
          about: machine,
          subject: shown,
          related: [machine],
          values,
          details: [detail],
          cite: [...(fault.cite ?? []), ...cite],
        });
      }
    }
  },
});

function dependenciesOf(cluster: Snapshot): Dependency[] {
  const masters = mastersOf(cluster);
  const unlisted = loneBackends(cluster, unlistedMasters(cluster, masters), "likely");
  if (masters.length < 2) return unlisted;
  const pinned = [pinnedNames, pinnedKubeconfigs, loneEtcdServers].flatMap((find) => find(cluster, masters));
  return [...unlisted, ...loneBackends(cluster, masters, "confirmed"), ...pinned];
}

/** Masters need not be Nodes, and a dead one leaves the `kubernetes` Service. etcd's member list still has it. */
function unlistedMasters(cluster: Snapshot, listed: Master[]): Master[] {
  const { members } = cluster.etcd;
  if (members.length < 2 || cluster.objects("Node").some(isMasterNode)) return [];
  return members
    .map(({ name, endpoint }) => ({ name, address: endpoint && addressOf(endpoint) }))
    .filter(({ address }) => !listed.some((master) => master.address === address));
}

function masterAt(masters: Master[], target: string): Master | undefined {
  return masters.find(({ name, address }) => target === address || target === name);
}

function labelOf({ name, address }: Master): string {
  return name && address ? `${name} (${address})` : (name ?? address ?? "");
}

function servesApi({ name, servers }: HaproxyDocument["sections"][number]): boolean {
  return /api.?server|kube.?api/i.test(name) || servers.some(({ port }) => port === 6443);
}

function loneBackends(cluster: Snapshot, masters: Master[], confidence: Fault["confidence"]): Dependency[] {
  return cluster.documents("haproxy-config").flatMap((of) =>
    of.sections.filter(servesApi).flatMap((section) => {
      const [server, ...others] = section.servers.filter(({ disabled }) => !disabled);
      if (!server || others.some(({ address }) => address !== server.address)) return [];
      const master =
        masterAt(masters, server.address) ?? masters.find(({ name, address }) => !address && name === server.name);
      if (!master) return [];
      const missing = masters.filter((each) => each !== master && each.address);
      const serverLines = missing
        .map(({ name, address = "" }) => `server ${name ?? address} ${address}:${server.port ?? 6443} check`)
        .join("; ");
      const setting = `haproxy backend ${section.name}`;
      const values = { master: labelOf(master), setting, backend: section.name, serverLines };
      return [{ on: master, host: of.host, confidence, values, cite: [{ of, span: server }] }];
    }),
  );
}

function pinnedNames(cluster: Snapshot, masters: Master[]): Dependency[] {
  const servers = cluster.documents("kubeconfig").flatMap((document) => document.servers);
  const endpoints = new Set([KUBEKEY_ENDPOINT, ...servers.map(({ url }) => addressOf(url))]);
  return cluster.documents("hosts").flatMap((of) =>
    of.entries.flatMap((entry) => {
      const endpoint = entry.names.find((name) => endpoints.has(name) && !masterAt(masters, name));
      const master = masterAt(masters, entry.address);
      if (!endpoint || !master || !isElsewhere(cluster, master, of.host)) return [];
      const values = { master: labelOf(master), setting: endpoint, endpoint };
      return [{ on: master, host: of.host, confidence: "confirmed", values, cite: [{ of, span: entry }] }];
    }),
  );
}

function pinnedKubeconfigs(cluster: Snapshot, masters: Master[]): Dependency[] {
  return cluster.documents("kubeconfig").flatMap((of) =>
    of.servers.flatMap((server) => {
      const master = masterAt(masters, addressOf(server.url));
      if (!master || !isElsewhere(cluster, master, of.host)) return [];
      const kubeconfig = server.file ?? "kubeconfig";
      const values = { master: labelOf(master), setting: kubeconfig, kubeconfig };
      return [{ on: master, host: of.host, confidence: "confirmed", values, cite: [{ of, span: server }] }];
    }),
  );
}

function etcdServersOf(pod: Pod): string[] {
  const words = pod.spec?.containers?.flatMap(({ command = [], args = [] }) => [...command, ...args]) ?? [];
  const described = Object.values(pod.printed?.commands ?? {}).flat();
  return /--etcd-servers=(\S+)/.exec([...words, ...described].join(" "))?.[1]?.split(",") ?? [];
}

function loneEtcdServers(cluster: Snapshot, masters: Master[]): Dependency[] {
  // A static pod's manifest names no node, so its host is the file's.
  const manifests = cluster
    .documents("kubernetes-yaml")
    .flatMap((of) =>
      of.objects.flatMap((pod) => (pod.kind === "Pod" && !pod.spec?.nodeName ? [{ pod, of, host: of.host }] : [])),
    );
  const running = cluster.objects("Pod").map((pod) => ({ pod, of: pod, host: pod.spec?.nodeName }));
  return [...manifests, ...running].flatMap(({ pod, of, host }) => {
    if (!pod.metadata.name?.startsWith("kube-apiserver")) return [];
    const [etcdServer, ...others] = etcdServersOf(pod);
    if (!etcdServer || others.length > 0) return [];
    const master = masterAt(masters, addressOf(etcdServer));
    if (!master || !isElsewhere(cluster, master, host)) return [];
    const values = { master: labelOf(master), setting: "--etcd-servers", etcdServer };
    return [{ on: master, host, confidence: "confirmed", values, cite: [{ of, words: "--etcd-servers" }] }];
  });
}
