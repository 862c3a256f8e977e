import { addressOf, type EtcdMember, type EtcdSetup, type Site, type Snapshot } from "@ksbundle/cluster";
import type { Match } from "../matches/match.ts";
import type { Names } from "./fill.ts";
import { rancherDirOf, siteNames } from "./site.ts";

export const ETCD_NAMES = [
  ...[
    "etcd",
    "etcdOnHost",
    "etcdSetup",
    "etcdEnvFile",
    "etcdDataDir",
    "etcdBackupDir",
    "etcdCa",
    "etcdCert",
    "etcdKey",
  ],
  ...["etcdMembers", "etcdAnswering", "goodEndpoint", "etcdEndpoints", "absentHosts"],
  ...["memberId", "memberName", "memberHost", "peerUrl"],
];

/** Where a member's settings are, which decides how a command reaches it and changes it. */
type SetupKind = "env-file" | "unit-flags" | "manifest" | "k3s" | "rke2";

/** `host` is the one that has the fault, where that is known. */
export function etcdNames(match: Match, host: string | undefined, cluster: Snapshot): Names {
  const { etcd, site } = cluster;
  const etcdOnHost = runsNoEtcd(host, cluster) ? "none" : undefined;
  if (match.isInApplication) return { etcd: "application", etcdOnHost };
  const onHost = etcd.members.find((each) => host !== undefined && etcd.hostOf(each) === host);
  const member = match.subject?.kind === "EtcdMember" ? etcd.find(match.subject.name) : onHost;
  const address = match.subject?.kind === "EtcdMember" ? match.values.address : undefined;
  const memberHost = (member && etcd.hostOf(member)) ?? cluster.hosts.nameOf(address);
  const setup = site.etcdOn(memberHost ?? host);
  const spoken = formOfSpeaker(match, site);
  // `embedded` is only k3s's default.
  const form = setup.form === "embedded" ? (spoken ?? setup.form) : (setup.form ?? spoken);
  const kind = kindOf(form, setup, siteNames([match], cluster).layout);
  const asked = etcd.members.filter(({ answers }) => answers !== undefined);
  const absent = asked.flatMap((each) => (each.answers ? [] : (etcd.hostOf(each) ?? [])));
  return {
    etcd: form,
    etcdOnHost,
    etcdSetup: kind,
    etcdEnvFile: setup.environmentFile ?? "/etc/etcd.env",
    etcdDataDir: setup.dataDir,
    // Only KubeKey 4 gives the CA this name.
    etcdBackupDir: setup.caFile === "/etc/ssl/etcd/ssl/ca.crt" ? "/var/lib/etcd-backup/timer" : undefined,
    ...clientFiles(kind, setup, memberHost ?? host, site),
    etcdMembers: etcd.size?.toString(),
    etcdAnswering: asked.length === etcd.size ? String(asked.filter(({ healthy }) => healthy).length) : undefined,
    goodEndpoint: bestOf(etcd.members.filter((each) => each !== member))?.endpoint,
    etcdEndpoints: knownEndpoints(cluster),
    // Without a quorum all members fail `endpoint health`, so the silent stand out only beside one that answers.
    absentHosts: absent.length < asked.length ? absent.sort().join(", ") || undefined : undefined,
    memberId: member?.id,
    memberName: member?.name ?? setup.name,
    memberHost,
    peerUrl: (member && etcd.peerUrlOf(member)) ?? setup.peerUrl,
  };
}

function kindOf(form: EtcdSetup["form"], setup: EtcdSetup, layout: string | undefined): SetupKind | undefined {
  if (form === "unit") return setup.environmentFile || layout !== "binary" ? "env-file" : "unit-flags";
  if (form === undefined && setup.environmentFile) return "env-file";
  if (layout === "k3s" || layout === "rke2") return layout;
  return form === "static-pod" ? "manifest" : undefined;
}

/** For the kinds whose commands do not read them from the host's own settings. */
function clientFiles(kind: SetupKind | undefined, setup: EtcdSetup, host: string | undefined, site: Site): Names {
  if (kind === "k3s" || kind === "rke2") {
    const start = `${rancherDirOf(kind, host, site)}/server/tls/etcd/server`;
    return { etcdCa: `${start}-ca.crt`, etcdCert: `${start}-client.crt`, etcdKey: `${start}-client.key` };
  }
  const { caFile, certFile, keyFile } = kind === "manifest" ? setup : {};
  return {
    etcdCa: caFile ?? "/etc/kubernetes/pki/etcd/ca.crt",
    etcdCert: certFile ?? "/etc/kubernetes/pki/etcd/server.crt",
    etcdKey: keyFile ?? "/etc/kubernetes/pki/etcd/server.key",
  };
}

/** With all members down there is no member list, and each host's own settings tell. */
function knownEndpoints({ etcd, site, bundles }: Snapshot): string | undefined {
  const listed = etcd.members.map(({ endpoint }) => endpoint);
  const own = bundles.all.map(({ host }) => host && site.etcdOn(host).clientUrl);
  return [...new Set([...listed, ...own])].filter(Boolean).sort().join() || undefined;
}

/** One that commits, or else one that answers, or else one that was not asked. The same for the same input. */
function bestOf(members: readonly EtcdMember[]): EtcdMember | undefined {
  const remote = members
    .filter(({ endpoint }) => endpoint && !/^(?:127\.|localhost$)/.test(addressOf(endpoint)))
    .toSorted((left, right) => (left.endpoint ?? "").localeCompare(right.endpoint ?? "", "en"));
  return (
    remote.find(({ healthy }) => healthy) ??
    remote.find(({ answers }) => answers) ??
    remote.find(({ answers }) => answers === undefined)
  );
}

/** A worker's label says nothing of etcd, which KubeKey puts on any host. Something must show where etcd is, or is not. */
function runsNoEtcd(host: string | undefined, cluster: Snapshot): boolean {
  const { etcd, hosts, site } = cluster;
  if (site.roleOf(host) !== "worker") return false;
  const unit = hosts.unit("etcd", host);
  if (unit?.host !== undefined) return unit.load === "not-found";
  // An address that is no node's may be this host's second one.
  const isOnNode = (place: string | undefined) => place !== undefined && hosts.subjectOf(place).kind === "Node";
  if (etcd.size !== undefined) return etcd.members.every((member) => isOnNode(etcd.hostOf(member)));
  const { form } = site.etcdOn(undefined);
  return form === "static-pod" || form === "embedded";
}

function formOfSpeaker({ log, program }: Match, site: Site): EtcdSetup["form"] {
  if (log?.pod) return site.isStaticPod(log.pod, "etcd") ? "static-pod" : undefined;
  return (log?.unit ?? program) === "etcd" ? "unit" : undefined;
}
