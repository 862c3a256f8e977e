import type { Node, SshDocument, UnitStatusDocument } from "@ksbundle/parser";
import { groupBy, Memo } from "../collections.ts";
import type { Snapshot } from "../snapshot.ts";
import { subject, type Subject } from "../subjects.ts";
import { addressOf } from "./etcd.ts";

export function isAddress(name: string): boolean {
  return /^[\d.]+$|:/.test(name);
}

function shortName(name: string): string {
  return (isAddress(name) ? name : name.replace(/\..*/, "")).toLowerCase();
}

export function nodeAddress(node: Node): string | undefined {
  const internal = node.status?.addresses?.find(({ type }) => type === "InternalIP");
  return internal?.address ?? node.printed?.columns?.["INTERNAL-IP"];
}

/** The machines: one name for each, whether the input calls it by node name, host name or address. */
export class Hosts {
  readonly #cluster: Snapshot;
  readonly #nodeNames = new Map<string, string>();
  /** By address: the machines that are no nodes, or whose nodes show no address. */
  readonly #machineNames = new Map<string, string>();
  #units: Map<string, UnitStatusDocument[]> | undefined;
  readonly #identities = new Memo((host: string | undefined) => {
    const name = this.nameOf(host);
    return name ? shortName(name) : undefined;
  });

  constructor(cluster: Snapshot) {
    this.#cluster = cluster;
    for (const pod of cluster.objects("Pod")) this.#addNode(pod.spec?.nodeName, pod.status?.hostIP);
    for (const event of cluster.events) this.#addNode(event.about?.kind === "Node" ? event.about.name : event.host);
    for (const node of cluster.objects("Node")) this.#addNode(node.metadata.name, nodeAddress(node));
    this.#addMachines();
  }

  /** The node's name if the machine is a node, else its host name, else as given. `localhost` names no machine. */
  nameOf(host: string | undefined): string | undefined {
    if (!host || /^(?:localhost|127\.0\.0\.1|LocalHost)\b/.test(host)) return this.#nodeNames.get(host ?? "");
    const name = this.#machineNames.get(host) ?? host;
    return this.#nodeNames.get(name) ?? this.#nodeNames.get(shortName(name)) ?? name;
  }

  subjectOf(host: string): Subject {
    const name = this.nameOf(host) ?? host;
    return subject(this.#nodeNames.has(name) ? "Node" : "Host", name);
  }

  /** The machine that an object is, or is on. */
  of(about: Subject | undefined): string | undefined {
    if (about?.kind === "Node" || about?.kind === "Host") return this.nameOf(about.name);
    const object = about && this.#cluster.find(about);
    return object?.kind === "Pod" ? object.spec?.nodeName : undefined;
  }

  /** An unknown machine is taken for any. */
  areSame(left: string | undefined, right: string | undefined): boolean {
    const one = this.identityOf(left);
    const other = this.identityOf(right);
    return one === undefined || other === undefined || one === other;
  }

  /** What all names of one machine share. */
  identityOf(host: string | undefined): string | undefined {
    return this.#identities.get(host);
  }

  /** The last that the input shows of the unit on that host. */
  unit(name: string, host: string | undefined): UnitStatusDocument | undefined {
    const machine = this.identityOf(host);
    const own = this.#unitsOf(name, machine ?? "*").at(-1);
    const unplaced = machine === undefined ? undefined : this.#unitsOf(name, "").at(-1);
    return own && unplaced
      ? this.#unitsOf(name, "*").findLast((each) => each === own || each === unplaced)
      : (own ?? unplaced);
  }

  /** The last status of the unit on each host. */
  units(name: string): UnitStatusDocument[] {
    return this.#unitsOf(name, "*").filter((status) => status === this.unit(name, status.host));
  }

  /** How the collector's newest attempt to reach the host over ssh went. */
  sshOf(host: string): { of: SshDocument; span: SshDocument["attempts"][number] } | undefined {
    const attempts = this.#cluster.documents("ssh").flatMap((of) => of.attempts.map((span) => ({ of, span })));
    const machine = this.identityOf(host);
    return attempts.findLast(({ span }) =>
      [span.host, span.address].some((name) => machine !== undefined && this.identityOf(name) === machine),
    );
  }

  /** `*` stands for every machine, and an empty name for an unknown one. */
  #unitsOf(name: string, machine: string): readonly UnitStatusDocument[] {
    const all = this.#cluster.documents("systemctl-status");
    this.#units ??= new Map([
      ...groupBy(all, ({ unit }) => `${unit} *`),
      ...groupBy(all, ({ unit, host }) => `${unit} ${this.identityOf(host) ?? ""}`),
    ]);
    return this.#units.get(`${name} ${machine}`) ?? [];
  }

  /** A hosts file also names endpoints and registries, so only a name that is known to be a machine's counts. */
  #addMachines(): void {
    const cluster = this.#cluster;
    const members = cluster.documents("etcdctl-members").flatMap((list) => list.members);
    const machines = new Set([
      ...this.#nodeNames.keys(),
      ...cluster.bundles.all.flatMap(({ host }) => host ?? []),
      ...cluster.logs.flatMap(({ pod, hosts }) => (pod ? [] : hosts)),
    ]);
    // KubeKey names a member `etcd-HOST`, and kubeadm `HOST`.
    const named = members.map(({ name = "", peerURLs: [url = ""] }) => ({
      address: addressOf(url),
      names: [name.replace(/^etcd-/, "")],
    }));
    const known = new Set([...machines, ...named.flatMap(({ names }) => names)]);
    const entries = cluster.documents("hosts").flatMap((file) => file.entries);
    for (const { address, names } of [...named.filter(({ names: [name = ""] }) => machines.has(name)), ...entries]) {
      const name = names.find((each) => known.has(each));
      const isOwn = /^[\d.]+$/.test(address) && !address.startsWith("127.") && !this.#nodeNames.has(address);
      if (name && isOwn) this.#machineNames.set(address, name);
    }
  }

  #addNode(name: string | undefined, address?: string): void {
    const isKnown = this.#nodeNames.get(name ?? "") === name && (!address || this.#nodeNames.get(address) === name);
    if (!name || isKnown) return;
    // People mask addresses as x.x.x.x, and a mask must join nothing.
    const real = address && /^[\d.]+$|^[\da-f:]+$/.test(address) ? [address] : [];
    for (const alias of [shortName(name), ...real, name]) this.#nodeNames.set(alias, name);
  }
}
