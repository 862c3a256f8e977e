import type { Document } from "@ksbundle/parser";
import { isDefined } from "./collections.ts";
import { nodeAddress } from "./hosts/hosts.ts";
import { objectsIn, OWN_UIDS } from "./identity.ts";

/** What tells an input's cluster from others, as plain data. */
export interface Marks {
  /** Values that no other cluster has, by their sort, the surest first: two uids, the nodes' uids, and the CA. */
  unique: string[][];
  /** etcd derives these from addresses and a token, so two sites that were set up alike have the same. */
  etcdMembers: string[];
  /** As `NAME ADDRESS`. */
  machines: string[];
  /** Their names, where all nodes are listed. */
  nodes: string[];
}

/** `alike`: they share machines, as two sites that were set up from one guide would too. */
export type Kinship = "same" | "alike" | "unknown" | "different";

/** Workers have it too, and its dates are those of the second in which the cluster was made. */
const CLUSTER_CA = /\/kubernetes\/(?:pki\/ca\.crt|ssl\/ca\.(?:crt|pem))$|\/server-ca\.crt$/;

/** `hosts` are those on which the documents were collected. */
export function marksOf(documents: readonly Document[], hosts: readonly string[], listsNodes: boolean): Marks {
  const nodes = objectsIn(documents, "Node").filter((node) => node.kind === "Node");
  const authorities = documents.flatMap((each) =>
    each.format === "x509" && CLUSTER_CA.test(each.file ?? "") && each.notBefore
      ? `${each.notBefore} ${each.notAfter ?? ""}`
      : [],
  );
  const uids = OWN_UIDS.map((mark) => mark({ documents, listsNodes }));
  const nodeUids = listsNodes ? nodes.map(({ metadata }) => metadata.uid) : [];
  const machines = [
    ...nodes.map((node) => [node.metadata.name, nodeAddress(node)]),
    ...documents.flatMap((each) => ownAddresses(each, hosts)),
  ].flatMap(([name, address = ""]) => (name && isOwnAddress(address) ? `${shortName(name)} ${address}` : []));
  return {
    unique: [...uids, nodeUids, authorities].map(distinct),
    etcdMembers: distinct(
      documents.flatMap((each) => (each.format === "etcdctl-members" ? each.members.map(({ id }) => id) : [])),
    ),
    machines: distinct(machines),
    nodes: listsNodes ? distinct(nodes.map(({ metadata }) => metadata.name)) : [],
  };
}

export function joinMarks(left: Marks, right: Marks): Marks {
  return {
    unique: left.unique.map((values, sort) => distinct([...values, ...(right.unique[sort] ?? [])])),
    etcdMembers: distinct([...left.etcdMembers, ...right.etcdMembers]),
    machines: distinct([...left.machines, ...right.machines]),
    nodes: distinct([...left.nodes, ...right.nodes]),
  };
}

/** The surest mark that both show decides. */
export function kinshipOf(left: Marks, right: Marks): Kinship {
  const agreements = left.unique.map((values, sort) => agree(values, right.unique[sort] ?? []));
  const byUid = agreements.slice(0, -1).find(isDefined);
  if (byUid !== undefined) return byUid ? "same" : "different";
  const byAuthority = agreements.at(-1);
  const [byMachines, byMembers] = [agreeOnMachines(left, right), agree(left.etcdMembers, right.etcdMembers)];
  // Hosts that were cloned from one image have one CA.
  if (byAuthority === false || byMachines === false || byMembers === false) return "different";
  if (byAuthority) return "same";
  if (byMachines ?? byMembers) return "alike";
  return agree(left.nodes, right.nodes) === false ? "different" : "unknown";
}

function agree(left: readonly string[], right: readonly string[]): boolean | undefined {
  return left.length > 0 && right.length > 0 ? left.some((value) => right.includes(value)) : undefined;
}

/** Only a machine that both name can tell them apart. */
function agreeOnMachines(left: Marks, right: Marks): boolean | undefined {
  const names = ({ machines }: Marks) => machines.map((each) => each.replace(/ .*/, ""));
  return agree(names(left), names(right)) ? agree(left.machines, right.machines) : undefined;
}

/** Of a hosts file only the lines of real machines count: `lb.kubesphere.local` and registries are anywhere. */
function ownAddresses(document: Document, hosts: readonly string[]): string[][] {
  if (document.format !== "hosts") return [];
  return document.entries.flatMap(({ address, names }) =>
    names.filter((name) => !name.includes(".") || hosts.includes(name)).map((name) => [name, address]),
  );
}

function isOwnAddress(address: string): boolean {
  return /^\d+(?:\.\d+){3}$/.test(address) && !/^(?:127|0|255)\./.test(address);
}

function shortName(name: string): string {
  return (/^[\d.]+$/.test(name) ? name : name.replace(/\..*/, "")).toLowerCase();
}

function distinct(values: readonly (string | undefined)[]): string[] {
  return [...new Set(values.filter(isDefined))];
}
