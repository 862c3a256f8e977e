import {
  compareText,
  isDefined,
  isMachine,
  isMasterNode,
  Memo,
  uniqueBy,
  type Bundle,
  type Snapshot,
  type Subject,
} from "@ksbundle/cluster";
import type { Finding, HostCoverage } from "../../types/report.ts";

const OF_A_HOST = ["systemctl-status", "df", "ip-addr"];

/** The hosts that the input has facts from, and those that the findings point to. Masters come first. */
export function coverHosts(cluster: Snapshot, findings: readonly Finding[], whole: readonly Bundle[]): HostCoverage[] {
  const { hosts } = cluster;
  const seen = factsByHost(cluster, whole);
  const masters = mastersOf(cluster);
  const tried = cluster
    .documents("ssh")
    .flatMap(({ attempts }) => attempts.map(({ host }) => hosts.nameOf(host) ?? host));
  const named = [...seen.values()].map(({ name }) => name);
  const prompts = [...cluster.files.values()].flatMap(({ documents }) =>
    documents.map(({ document }) => document.host),
  );
  const machines = new Set([...named, ...masters, ...new Set(prompts)].map((name) => hosts.identityOf(name)));
  // A finding's host may also be a registry or a storage server, which the collector has no business on.
  const isOurs = (name: string) => machines.has(hosts.identityOf(name)) || hosts.subjectOf(name).kind === "Node";
  const pointedTo = findings.flatMap((finding) => hostsOf(finding, cluster)).filter(isOurs);
  const names = [...named, ...(strikesControlPlane(findings) ? masters : []), ...pointedTo, ...tried];
  const isMaster = (name: string) =>
    masters.includes(name) || (named.includes(name) && cluster.site.roleOf(name) === "master");
  return uniqueBy(names, (name) => hosts.identityOf(name))
    .map((name) => ({ name, rank: isMaster(name) ? 0 : 1 }))
    .sort((left, right) => left.rank - right.rank || compareText(left.name, right.name))
    .map(({ name }): HostCoverage => {
      const facts = seen.get(hosts.identityOf(name))?.facts ?? "none";
      const outcome = facts === "collected" ? undefined : hosts.sshOf(name)?.span.outcome;
      return { name, facts, ssh: outcome === "collected" ? undefined : outcome };
    });
}

/** Some installers' masters are no nodes, and only etcd names them. */
export function mastersOf(cluster: Snapshot): string[] {
  const nodes = cluster
    .objects("Node")
    .filter(isMasterNode)
    .flatMap(({ metadata }) => metadata.name ?? []);
  const members = cluster.etcd.members.map((member) => cluster.etcd.hostOf(member)).filter(isDefined);
  return [...new Set([...nodes, ...members])];
}

export function strikesControlPlane(findings: readonly Finding[]): boolean {
  return findings.some(({ tier }) => tier === "control-plane");
}

/** Whether more input could still change what the finding says. */
export function isOpen({ symptomOnly, confidence }: Finding): boolean {
  return symptomOnly || confidence === "possible";
}

export function subjectsIn({ subjects, effects }: Finding): Subject[] {
  return [...subjects, ...effects.flatMap(subjectsIn)];
}

/** By the identity of each host. */
function factsByHost(cluster: Snapshot, whole: readonly Bundle[]): Map<string | undefined, HostCoverage> {
  const seen = new Map<string | undefined, HostCoverage>();
  const note = (host: string | undefined, facts: HostCoverage["facts"]) => {
    const [name, key] = [cluster.hosts.nameOf(host), cluster.hosts.identityOf(host)];
    if (name && seen.get(key)?.facts !== "collected") seen.set(key, { name, facts });
  };
  const machines = new Memo((bundle: Bundle) => machineOf(bundle, cluster));
  for (const [source, { documents, logs }] of cluster.files) {
    const bundle = cluster.bundles.of(source);
    // The prompt before `kubectl get pods` names a host of which that tells nothing.
    const own = documents.flatMap(({ document }) => (OF_A_HOST.includes(document.format) ? (document.host ?? []) : []));
    const named = [...own, ...logs.flatMap(({ pod, hosts }) => (pod ? [] : hosts))];
    if (source.isOfHost) note(machines.get(bundle) ?? named[0], whole.includes(bundle) ? "collected" : "some");
    else for (const host of named) note(host, "some");
  }
  for (const bundle of cluster.bundles.dated) note(machines.get(bundle), "some");
  return seen;
}

/** A node may be called otherwise than its host, as kubeasz calls it by its address. */
export function machineOf(bundle: Bundle, cluster: Snapshot): string | undefined {
  const { hosts, bundles } = cluster;
  const addresses = cluster.documents("ip-addr").flatMap((listing) => {
    const source = cluster.sourceOf(listing);
    return source?.isOfHost && bundles.of(source) === bundle ? listing.addresses.map(({ address }) => address) : [];
  });
  const node = [bundle.host, ...addresses].find((name) => name && hosts.subjectOf(name).kind === "Node");
  return hosts.nameOf(node ?? bundle.host);
}

/** Why a pod does not start is in its node's logs. */
function hostsOf(finding: Finding, cluster: Snapshot): string[] {
  const isStuck = (subject: Subject) => {
    const pod = cluster.find(subject);
    return pod?.kind === "Pod" && ["preparing", "starting", "terminating"].includes(cluster.stateOf(pod) ?? "");
  };
  const subjects = [
    ...subjectsIn(finding).filter(isMachine),
    ...(isOpen(finding) ? finding.subjects.filter(isStuck) : []),
  ];
  return subjects.map((subject) => cluster.hosts.of(subject)).filter(isDefined);
}
