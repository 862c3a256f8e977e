import { isRefusedLogin, namesAlarm } from "@ksbundle/parser";
import { ensure } from "../collections.ts";
import type { DocumentOf } from "../objects/documents.ts";
import type { Snapshot } from "../snapshot.ts";
import { isPickedOut, type Source } from "../source.ts";

export interface EtcdMember {
  id: string;
  name?: string;
  endpoint?: string;
  version?: string;
  leader?: boolean;
  /** It gave its status, or committed a request. */
  answers?: boolean;
  /** It answers without an error. One that has no leader answers, and is not healthy. */
  healthy?: boolean;
}

/** What etcdctl shows of etcd now. */
export interface EtcdState {
  members: EtcdMember[];
  /** The lists of alarms that still hold. */
  alarms: readonly DocumentOf<"etcdctl-alarms">[];
  /** The collected file that shows no alarm to be raised. */
  withoutAlarms: Source | undefined;
  /** The file with its last answers. */
  source: Source | undefined;
  /** Whether it has a leader and commits. */
  hasQuorum: boolean | undefined;
  allAnswer: boolean;
  /** How many members vote. Only the member list tells; the status rows of some members do not. */
  size: number | undefined;
  peerUrlOf(member: EtcdMember): string | undefined;
  /** The machine that the member runs on, by its name where the input gives one. */
  hostOf(member: EtcdMember): string | undefined;
  /** By id, name or address. */
  find(name: string): EtcdMember | undefined;
}

/** The host of a URL or of `host:port`. */
export function addressOf(endpoint: string): string {
  return endpoint.replace(/^\w+:\/\//, "").replace(/(?::\d+)?(?:\/.*)?$/, "");
}

/** A member may also advertise a Unix socket, which fails from anywhere else and says nothing of its health. */
export function isNetworkEndpoint(endpoint: string): boolean {
  return !/^unixs?:/.test(endpoint);
}

export function readEtcd(cluster: Snapshot): EtcdState {
  const members = new Map<string, EtcdMember>();
  const aliases = new Map<string, EtcdMember>();
  const member = (id: string) => ensure(members, id, (): EtcdMember => ({ id }));

  for (const listed of cluster.documents("etcdctl-members").flatMap((document) => document.members)) {
    const urls = [...listed.clientURLs, ...listed.peerURLs];
    Object.assign(member(listed.id), listed.name && { name: listed.name }, urls[0] && { endpoint: urls[0] });
    for (const alias of [listed.name ?? "", ...urls.map(addressOf)]) aliases.set(alias, member(listed.id));
  }
  for (const row of cluster.documents("etcdctl-status").flatMap((document) => document.endpoints)) {
    const known = member(row.id);
    known.endpoint ??= row.endpoint;
    known.version = row.version ?? known.version;
    known.leader = row.isLeader ?? known.leader;
    known.answers = true;
    // An alarm is no reason to doubt that the member is there.
    known.healthy = known.healthy !== false && (row.errors ?? []).every(namesAlarm);
    aliases.set(addressOf(row.endpoint), known);
  }
  const health = cluster
    .documents("etcdctl-health")
    .flatMap((document) => document.endpoints)
    .filter(({ endpoint, error = "" }) => isNetworkEndpoint(endpoint) && !isRefusedLogin(error));
  for (const row of health) {
    const known = row.id ? member(row.id) : aliases.get(addressOf(row.endpoint));
    if (!known) continue;
    known.answers ||= row.healthy;
    known.healthy = row.healthy && known.healthy !== false;
  }

  const all = [...members.values()];
  const commits = health.some((row) => row.healthy);
  const told = health.length > 0 || all.some((each) => each.answers !== undefined);
  const hasQuorum = told ? commits || (health.length === 0 && all.some((each) => each.leader)) : undefined;
  const asked = all.filter((each) => each.answers !== undefined);
  // One endpoint alone, with no member list, says nothing of its peers.
  const covered = all.length > 0 ? asked.length === all.length : true;
  const several = Math.max(asked.length, health.length) > 1 || cluster.documents("etcdctl-members").length > 0;
  const lastAnswer = cluster.documents("etcdctl-health").at(-1) ?? cluster.documents("etcdctl-status").at(-1);
  const listed = cluster.documents("etcdctl-members").at(-1)?.members;
  return {
    members: all,
    alarms: standingAlarms(cluster),
    withoutAlarms: shownWithoutAlarms(cluster),
    source: lastAnswer && cluster.sourceOf(lastAnswer),
    size: listed?.filter(({ isLearner }) => !isLearner).length,
    peerUrlOf: ({ id }) => listed?.find((each) => each.id === id)?.peerURLs[0],
    hostOf: ({ endpoint }) => endpoint && cluster.hosts.nameOf(addressOf(endpoint)),
    hasQuorum,
    allAnswer:
      hasQuorum === true &&
      covered &&
      several &&
      asked.every((each) => each.healthy) &&
      health.every((row) => row.healthy),
    find: (name) => members.get(name) ?? aliases.get(name) ?? aliases.get(addressOf(name)),
  };
}

/** `alarm disarm` prints the alarms that it has cleared. */
function standingAlarms(cluster: Snapshot): DocumentOf<"etcdctl-alarms">[] {
  const lists = cluster.documents("etcdctl-alarms");
  const isClearedBy = (later: (typeof lists)[number], list: (typeof lists)[number]) =>
    later.disarmed === true && cluster.sourceOf(later) === cluster.sourceOf(list);
  return lists.filter((list, index) => !lists.slice(index).some((later) => isClearedBy(later, list)));
}

/** From 3.4 a member's status names the alarms. Pasted, it may be older than the errors beside it. */
function shownWithoutAlarms(cluster: Snapshot): Source | undefined {
  const statuses = cluster.documents("etcdctl-status");
  const rows = statuses.flatMap(({ endpoints }) => endpoints);
  const isClear = ({ version = "", errors }: (typeof rows)[number]) =>
    /^3\.(?:[4-9]|\d\d)/.test(version) && errors?.length === 0;
  const isRaised = standingAlarms(cluster).some(({ alarms }) => alarms.length > 0);
  const last = statuses.at(-1);
  const source = last && rows.every(isClear) && !isRaised ? cluster.sourceOf(last) : undefined;
  return source && !isPickedOut(source) ? source : undefined;
}
