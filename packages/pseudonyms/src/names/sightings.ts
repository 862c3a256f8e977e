import type { Document, KubernetesObject } from "@ksbundle/parser";
import { endsAsDomain, mayEndAsDomain, withoutFileEnding } from "./domains.ts";

/** An `endpoint` is what a program calls or calls itself, which may be a machine, a Service or a pod. */
export type Role = "host" | "namespace" | "user" | "endpoint";

const NAME = String.raw`([a-z\d](?:[\w.-]{0,251}[a-z\d])?)`;
const IS = String.raw`"?(?::[ \t]+|[:=](?=["'])|=)["']?`;
/** A value ends here, and a sentence goes on. */
const END = String.raw`(?=["',;&})\]]|[ \t]*\r?$| +[\w.-]+=| --)`;
const field = (keys: string) => String.raw`(?:${keys})${IS}${NAME}${END}`;
const KINDS =
  "pod|pvc|claim|service|endpoints|deployment|(?:replica|stateful|daemon) ?set|job|ingress|secret|configmap";
const patterns = (...sources: string[]) => sources.map((source) => new RegExp(source, "gim"));

const SIGHTINGS: Record<Role, RegExp[]> = {
  host: patterns(
    field(String.raw`node_?name|kubernetes\.io/hostname|hostname-override|\b_HOSTNAME|selected-node|static hostname`),
    String.raw`(?:\bsystem:node:|/registry/minions/|(?<!/namespaces/)kube-node-lease/(?!leases)(?=[\w.-]+["?\s]))${NAME}`,
    String.raw`\bnodes? "${NAME}"`,
    String.raw`Successfully assigned \S+ to ${NAME}`,
    // Who reported an event, who holds a lease, and etcd's --initial-cluster
    String.raw`\bdefault-scheduler-${NAME}(?=["\s]|$)`,
    String.raw`(?<![\w.-])([a-z\d][a-z\d.-]{0,251})_[\da-f]{8}-[\da-f-]{27} (?:became leader|stopped leading)`,
    String.raw`holderIdentity${IS}([a-z\d][a-z\d.-]*)_[\da-f]{8}-`,
    String.raw`(?:initial.cluster[\s="':]{1,3}|:2380,)(?:etcd-)?(?!default=)${NAME}(?==https?://)`,
    // Dec 25 12:21:45 node1 kubelet[812]:
    String.raw`^(?:\S{1,4} +\d+ |\d{4}-\d\d-\d\dT)\d\d:\d\d:\d\d\S* ${NAME} [\w./@()-]+(?:\[\d+\])?: `,
    String.raw`^(?:\(\w+\) )?\[?[\w.-]+@${NAME}[ :][^\s$#]*\]?[$#]`,
    String.raw`^Linux ${NAME} \d+\.\d`,
    // KubeKey's list of hosts, and Ansible's
    String.raw`\{ *name: ${NAME}, *address:`,
    String.raw`^${NAME} +ansible_(?:ssh_)?host=`,
    String.raw`\b(?:ksbundle|sosreport)-${NAME}-(?:\d{8}-\d{6}|\d{4}-\d\d-\d\d-[a-z]{7})\b`,
  ),
  namespace: patterns(
    field(String.raw`namespace(?:_?name)?|kubernetes\.io/metadata\.name`),
    String.raw`\b(?:namespaces?|pods/"[^"]+" -n) "${NAME}"`,
    String.raw`/namespaces/([a-z\d-]+)/`,
    String.raw`^namespace/([a-z\d-]+)(?=\s|$)`,
    String.raw`\bfound in ([a-z\d-]+) namespace\.`,
    String.raw`\bsystem:serviceaccounts?:([a-z\d-]+)`,
    // pod="shop/web-0", Claim: shop/data, but not `delete pod pod/web-0`
    String.raw`\b(?:(?:${KINDS}|object|key)="|(?:${KINDS}|service port|Successfully assigned):? +"?|comment "|(?:Bound|Released) {2,})(?!(?:${KINDS}|apps|batch|tcp|udp|runtime)s?/)([a-z\d-]+)/[a-z\d][a-z\d.-]*(?=[":,\s]|$)`,
    // etcd's keys
    String.raw`(?<![\w.])/registry/(?:services/\w+|(?!services)[a-z]+s)/([a-z\d-]+)/`,
    // web-0_shop(UID), k8s_app_web-0_shop_UID, /var/log/containers/web-0_shop_app-ID.log
    String.raw`[a-z\d]_(?<!/pods/[a-z\d-]{1,63}_)([a-z\d-]+)(?:[(_][\da-f]{8}(?:-[\da-f]{4}|[\da-f]{24})|_[a-z\d-]+-[\da-f]{64}\.log)`,
    String.raw`/pods/([a-z\d-]+)_[a-z\d.-]+_[\da-f-]{32}`,
    String.raw`\b(?:kubectl|helm|oc) .{0,200}?(?<= )(?:-n|--namespace) +([a-z\d][a-z\d-]*)(?=\s|$)`,
    String.raw`[a-z\d]\.([a-z\d-]+)\.svc\b`,
  ),
  user: patterns(
    field(String.raw`\b(?:\w+_|r)?user(?:_?name)?|\blogname|\bacct|/creator|/requester|/user-ref`),
    String.raw`\buser ["']${NAME}["'@]`,
    String.raw`(?<![\w.-])/home/${NAME}`,
    String.raw`\b(?:(?:Accepted|Failed) \S+ for|Invalid user|(?:opened|closed) for user|session \S+ of user) ${NAME}(?= from|\(| by|\.?$)`,
    String.raw`\bsudo(?:\[\d+\])?: +${NAME} :`,
    String.raw`^(?:\(\w+\) )?\[?${NAME}@[\w.-]+[ :][^\s$#]*\]?[$#]`,
    String.raw`(?<![\w./-])${NAME}@(?:[a-z\d-]+\.)+(?:com|net|org|cn|io|local|internal|example|\d+\.\d+\.\d+)\b`,
    // /etc/passwd, and `last`
    String.raw`^${NAME}:[^:\s]*:\d{4,}:\d+:`,
    String.raw`^${NAME} +(?:pts/|tty)\d`,
    String.raw`\bkind${IS}User"?,?\s+"?name${IS}${NAME}${END}`,
  ),
  endpoint: patterns(
    field(String.raw`\b(?:\w+_)?host(?:_?name)?|\bserver`),
    // chrony's settings and sources, and a Windows share
    String.raw`^(?:(?:server|pool|peer) +(?=\S+ +iburst)|\^[*+?x~-] )${NAME}`,
    String.raw`(?<=^|\s)//${NAME}/`,
    String.raw`\blookup ${NAME}(?= on |: )`,
    String.raw`(?:https?|wss?|tcp|udp|s?ftp|ssh|nfs|smb|ldaps?|grpc|oci|git|amqps?|redis|sql|postgres|mongodb|mariadb)://(?:[^\s/@"]{1,200}@)?${NAME}`,
    String.raw`\b(?:DNS:|dial tcp |resolve host:? |ssh (?:[\w.-]+@)|connect to host )${NAME}`,
    String.raw`\b(?:image"?:? +"?)${NAME}(?=:\d+/|(?<=\.\w+)/)`,
    // nas1:/export
    String.raw`(?<=^|\s)(?!\w+(?:dir|path|root):)${NAME}:/[a-z]`,
  ),
};
// search corp.com bj.corp.com, NO_PROXY=a,b, and x509's "certificate is valid for a, b, not c"
const LISTS = /(?:^search |^domain |\b(?:NO_PROXY|no_proxy)="?|certificate is valid for )([\w.*, -]+)/gm;
const DOTTED = /(?<![a-z\d-])[a-z\d][a-z\d-]{0,62}(?:\.[a-z\d][a-z\d-]{0,62}){1,12}/gi;
const NAMED_AFTER: Partial<Record<string, Role>> = {
  Node: "host",
  CSINode: "host",
  Namespace: "namespace",
  User: "user",
};

/** The names that the inputs show, each with the way that it was written. */
export class Sightings {
  readonly names: Record<Role, Set<string>> = {
    host: new Set(),
    namespace: new Set(),
    user: new Set(),
    endpoint: new Set(),
  };
  /** What may be a domain name, in lower case. */
  readonly dotted = new Set<string>();
  /** What is one. */
  readonly domainNames = new Set<string>();
  /** The names of pods, Services and their like, which stay. */
  readonly objects = new Set<string>();
  /** A pod that holds a lease names itself as a host does. */
  readonly pods = new Set<string>();

  add(role: Role, name: string | undefined): void {
    if (name && !this.names[role].has(name)) this.names[role].add(detached(name));
  }

  /** Takes whole lines without escapes. */
  readText(text: string): void {
    for (const [role, all] of Object.entries(SIGHTINGS) as [Role, RegExp[]][])
      for (const pattern of all) for (const [, name] of text.matchAll(pattern)) this.add(role, name);
    for (const [, names = ""] of text.matchAll(LISTS))
      for (const name of names.split(/[*, ]+\.?/)) this.add("endpoint", name);
    for (const [found] of text.matchAll(DOTTED)) {
      const name = withoutFileEnding(found.toLowerCase());
      if (this.dotted.has(name)) continue;
      // System.IO and Foo.Local are code.
      const isDomain = endsAsDomain(name) && !/\.[A-Z][a-z]+$/.test(found);
      if (isDomain || (/^[^A-Z]+(?:\.[^A-Z]+){2}$/.test(found) && mayEndAsDomain(name) && !endsAsDomain(name)))
        this.dotted.add(detached(name));
    }
  }

  readDocument(document: Document): void {
    const hosts = [document.host];
    if ("objects" in document) for (const object of document.objects) this.#readObject(object);
    else if (document.format === "hosts") hosts.push(...document.entries.flatMap(({ names }) => names));
    else if (document.format === "ansible")
      hosts.push(...[...document.failures, ...(document.recap ?? [])].map(({ host }) => host));
    else if (document.format === "kubekey") hosts.push(...document.messages.map(({ host }) => host));
    else if (document.format === "etcdctl-members")
      hosts.push(...document.members.map(({ name }) => name?.replace(/^etcd-(?=.*[a-z])/, "")));
    else if (document.format === "haproxy-config")
      for (const { name, address } of document.sections.flatMap(({ servers }) => servers))
        for (const each of [name, address]) this.add("endpoint", each);
    else if (document.format === "table") for (const { cells } of document.rows) this.#readCells(cells);
    else if (document.format === "log") {
      this.add("namespace", document.namespace);
      for (const { host } of document.records) this.add("host", host);
    }
    for (const host of hosts) this.add("host", host);
  }

  /** A field that holds nothing else tells a domain whatever its ending. */
  #addDomainName(name = ""): void {
    if (name.includes(".") && !/\.svc(?:\.|$)/.test(name))
      this.domainNames.add(detached(name.replace(/^\*\.|\.$/g, "")));
  }

  #readCells(cells: Partial<Record<string, string>>): void {
    this.add("namespace", cells.NAMESPACE);
    for (const name of cells.HOSTS?.split(",") ?? []) this.#addDomainName(name);
    for (const [, name] of `${cells.SERVICE ?? ""} ${cells.SERVICEACCOUNTS ?? ""}`.matchAll(/([a-z\d-]+)\//g))
      this.add("namespace", name);
  }

  #readObject(object: KubernetesObject): void {
    const { name, namespace } = object.metadata;
    const role = roleOfName(object);
    if (role) this.add(role, name);
    else if (name && object.kind !== "Event" && !this.objects.has(name)) this.objects.add(detached(name));
    this.add("namespace", namespace);
    this.#readCells(object.printed?.columns ?? {});
    if (object.kind === "Pod") this.add("host", object.spec?.nodeName);
    if (object.kind === "Pod" && name && /-[a-z\d]{8,10}-[a-z\d]{5}$/.test(name)) this.pods.add(detached(name));
    if (object.kind === "Pod")
      for (const { hostnames = [] } of object.spec?.hostAliases ?? [])
        for (const each of hostnames) this.add("host", each);
    if (object.kind === "Service") this.#addDomainName(object.spec?.externalName);
    if (object.kind === "Ingress") {
      const { rules = [], tls = [] } = object.spec ?? {};
      for (const each of [...rules.map(({ host }) => host), ...tls.flatMap(({ hosts = [] }) => hosts)])
        this.#addDomainName(each);
    }
    if (object.kind === "Node") for (const { address } of object.status?.addresses ?? []) this.add("host", address);
    if (object.kind === "Event")
      this.add(object.source?.component === "kubelet" ? "host" : "endpoint", object.source?.host);
  }
}

/** What an object's own name is, where it is more than that. */
export function roleOfName({ kind, metadata }: KubernetesObject): Role | undefined {
  return kind === "Lease" && metadata.namespace === "kube-node-lease" ? "host" : NAMED_AFTER[kind];
}

/** A piece of a string keeps the whole of it in memory. */
export function detached(piece: string): string {
  return Array.from(piece).join("");
}
