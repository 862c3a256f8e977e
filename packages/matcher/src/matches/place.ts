import { isMachine, subject, subjectOf, THE_CLUSTER, type Snapshot, type Subject } from "@ksbundle/cluster";
import { fillSubject } from "../advice/fill.ts";
import type { Match } from "./match.ts";

/** Gives the match the cluster's own names for its object, host and subject. */
export function place(match: Match, cluster: Snapshot): Match {
  const { hosts, bundles } = cluster;
  const { source, log, lastSeen } = match;
  const about = match.about && canonical(match.about, cluster);
  const own = source && !log?.pod && match.carrier !== "state" ? bundles.hostOf(source) : undefined;
  // Our collector reads a pod's log from the host's own disk, which is all that places a static pod while the API is down.
  const keeper = source?.layout === "ksbundle" && log?.pod ? bundles.hostOf(source) : undefined;
  const host = hosts.nameOf(match.host ?? own) ?? hosts.of(about) ?? hosts.of(log?.pod) ?? hosts.nameOf(keeper);
  const named = match.subject ?? namedSubject(match);
  const object = about && cluster.find(about);
  const shownIn = object && cluster.sourceOf(object);
  const isStale = shownIn && source && bundles.isStale(shownIn, source, lastSeen);
  const placed = { about, host, subject: named && canonical(named, cluster), object: isStale ? undefined : object };
  return Object.assign({}, match, placed);
}

/** The subject that a finding shows for the match. */
export function shownSubject(match: Match, cluster: Snapshot): Subject {
  const { signature, about, host } = match;
  if (match.subject) return match.subject;
  if (match.isRelayed) return (signature.scope === "object" && about) || THE_CLUSTER;
  const machine = host === undefined ? undefined : cluster.hosts.subjectOf(host);
  // Where a command was typed says nothing of where a cluster-wide fault lies.
  if (signature.scope === "cluster" && match.carrier === "command") return about ?? THE_CLUSTER;
  const preferred = signature.scope === "host" && !(about && isMachine(about)) ? machine : about;
  const shown = preferred ?? about ?? machine ?? THE_CLUSTER;
  // People know a ReplicaSet by its Deployment.
  const replicaSet = shown.kind === "ReplicaSet" ? cluster.find(shown) : undefined;
  return (replicaSet && cluster.graph.ownersOf(replicaSet)[0]) ?? shown;
}

function canonical(named: Subject, cluster: Snapshot): Subject {
  if (named.kind === "EtcdMember") return subject(named.kind, cluster.etcd.find(named.name)?.id ?? named.name);
  if (named.kind === "Host") return cluster.hosts.subjectOf(named.name);
  const object = cluster.find(named);
  return (object && subjectOf(object)) ?? named;
}

function namedSubject({ signature, values, about }: Match): Subject | undefined {
  if (!signature.subject) return undefined;
  const known = { namespace: about?.namespace, name: about?.name, kind: about?.kind, ...values };
  const [kind, name] = [fillSubject(signature.subject.kind, known), fillSubject(signature.subject.name, known)];
  return kind && name ? subject(kind, name, fillSubject(signature.subject.namespace ?? "", known)) : undefined;
}
