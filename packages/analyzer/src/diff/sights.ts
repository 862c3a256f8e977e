// A fault was seen somewhere: in a log, an object, a command's output. Only a second look at the same place can miss it.
import {
  detailOf,
  isPickedOut,
  Recovery,
  subject,
  subjectOf,
  type Citation,
  type CounterEvidence,
  type Log,
  type Place,
  type Snapshot,
  type Source,
  type Subject,
} from "@ksbundle/cluster";
import { isLoss, type Gap, type Match } from "@ksbundle/matcher";
import type { Document, KubernetesObject } from "@ksbundle/parser";
import { redact } from "@ksbundle/redact";
import { lastingName } from "./lasting-names.ts";

export interface Sight {
  /** A `setting` stays as it is until somebody changes it, however well the cluster runs. So does a `program` that a host lacks. `text` is of no known origin. */
  type: "object" | "events" | "log" | "output" | "setting" | "program" | "text";
  /** The object, or the host or workload that it is of. */
  of?: Subject;
  /** The unit, container, command or file. */
  what?: string;
  /** Of an object. */
  detail?: number;
  /** Of a log that somebody picked out: its newest time, or that of the fault in it. */
  until?: string;
}

/** What an input shows, apart from its objects. */
export interface Seen {
  sights: Sight[];
  /** As `KIND NAMESPACE`, with `*` for all namespaces. */
  wholeLists: string[];
  hasCutPods: boolean;
  /** State that ends troubles, such as `api` or `runtime node1`. */
  recoveries: string[];
  hosts: string[];
  /** A collector asked, and no API server answered. */
  lacksApi: boolean;
}

const SETTINGS: Partial<Record<Document["format"], string>> = {
  "haproxy-config": "haproxy.cfg",
  "keepalived-config": "keepalived.conf",
  hosts: "/etc/hosts",
  kubeconfig: "kubeconfig",
  programs: "programs.txt",
  df: "df",
  x509: "openssl x509",
};
const CLUSTER_WIDE = /^(?:etcdctl-|api-health|kubectl-|kubesphere-)/;
const RUNS = ["kubekey", "kubeadm", "ansible"];
const OF_CLUSTER = ["api", "etcd", "etcd-quorum"] as const;
const OF_HOST = ["node", "pressure", "runtime"] as const;

export class Sights {
  readonly #cluster: Snapshot;
  readonly #lost: Set<string>;

  constructor(cluster: Snapshot, gaps: readonly Gap[]) {
    this.#cluster = cluster;
    this.#lost = new Set(gaps.filter(isLoss).map(({ input, file = "" }) => `${input}\0${file}`));
  }

  /** Where the match was seen. */
  behind(match: Match): Sight[] {
    const sightsOf = (cites: Match["cite"]) =>
      cites.flatMap((cite) => ("of" in cite ? this.#ofCitation(cite) : this.#ofPlace(cite, match)));
    const own = match.event ? [this.#ofEvents(match.about)] : sightsOf(match.cite);
    // Of what a check has added, only a missing program is the fault itself.
    return [...own, ...sightsOf(match.alsoCite ?? []).filter(({ type }) => type === "program")];
  }

  /** The recoveries that would end the match. */
  endsOf({ signature, host }: Match): string[] {
    const isIn = (some: readonly string[], by: CounterEvidence) => some.includes(by);
    return (signature.resolvedBy ?? []).flatMap((by) =>
      isIn(OF_CLUSTER, by) ? by : isIn(OF_HOST, by) ? `${by} ${this.#machine(host)?.name ?? ""}` : [],
    );
  }

  seen(): Seen {
    const cluster = this.#cluster;
    const sights = [...cluster.files]
      .filter(([{ input, file }]) => !this.#lost.has(`${input}\0${file}`))
      .flatMap(([source, { documents, logs }]) => [
        ...documents.flatMap(({ document }) => this.#shownBy(document, source)),
        ...logs.flatMap((log) => this.#ofLog(log, isPickedOut(source) ? (log.newest ?? "") : undefined)),
        ...(documents.some(({ document }) => document.format === "command-error") ? [] : this.#ofFile(source)),
      ]);
    const collected = cluster.bundles.all.flatMap(({ host }) => this.#machine(host) ?? []);
    const hosts = [
      ...collected,
      ...sights.flatMap(({ type, of }) => (of?.kind === "Host" && type !== "events" ? of : [])),
    ].map(({ name }) => name);
    const recovery = new Recovery(cluster);
    const machines = [
      undefined,
      ...new Set([...hosts, ...cluster.objects("Node").map(({ metadata }) => metadata.name)]),
    ];
    const listsMembers = cluster.etcd.size !== undefined;
    const origins = cluster.bundles.all.map(({ sawCluster }) => sawCluster);
    return {
      sights: sights.filter(({ type }) => type !== "text"),
      wholeLists: [...cluster.lists.wholeScopes(), ...(listsMembers ? ["EtcdMember *"] : [])],
      hasCutPods: cluster
        .objects("Pod")
        .some(({ metadata }) => cluster.lists.of("Pod", metadata.namespace)?.extent === "cut"),
      recoveries: [
        ...OF_CLUSTER.filter((by) => recovery.shownBy(by, {})),
        ...OF_HOST.flatMap((by) =>
          machines.flatMap((host) =>
            recovery.shownBy(by, { host }) ? `${by} ${this.#machine(host)?.name ?? ""}` : [],
          ),
        ),
      ],
      hosts: [...new Set(hosts)],
      lacksApi:
        cluster.objects("Pod").length === 0 && (origins.some((saw) => saw !== undefined) || this.#hasFailedKubectl()),
    };
  }

  #hasFailedKubectl(): boolean {
    return this.#cluster.documents("command-error").some(({ command }) => command?.includes("kubectl"));
  }

  #shownBy(document: Document, source: Source): Sight[] {
    if (document.format === "command-error") return [];
    if (RUNS.includes(document.format) && this.#cluster.transcriptOf(source)?.endsWell(document.startLine) === false)
      return [];
    if (document.format === "programs") {
      const of = this.#machine(document.host);
      const present = document.programs.filter(({ present }) => present);
      return [
        this.#ofDocument(document, source),
        ...present.map(({ name }): Sight => ({ type: "program", of, what: name })),
      ];
    }
    if (!("objects" in document)) return [this.#ofDocument(document, source)];
    // A description comes with its object's events.
    const described = document.format === "kubectl-describe" ? document.objects.slice(0, 1) : [];
    return described.flatMap((object) => this.#ofObject(object)).map(({ of }) => ({ type: "events", of }));
  }

  #ofCitation({ of, span }: Citation): Sight[] {
    const source = this.#cluster.sourceOf(of);
    if ("objectKey" in of) return [this.#ofEvents(of.about)];
    if ("metadata" in of) return this.#ofObject(of);
    const lacking =
      of.format === "programs"
        ? of.programs.find((each) => each.startLine === span?.startLine && !each.present)
        : undefined;
    const program: Sight[] = lacking ? [{ type: "program", of: this.#machine(of.host), what: lacking.name }] : [];
    return source ? [this.#ofDocument(of, source), ...program] : [];
  }

  #ofPlace({ text: { source }, span: { startLine } }: Place, match: Match): Sight[] {
    const file = this.#cluster.files.get(source);
    const kept = file?.documents.find(
      ({ document }) => document.startLine <= startLine && startLine <= document.endLine,
    );
    if (kept && "objects" in kept.document) {
      const object = kept.document.objects.findLast((each) => each.startLine <= startLine);
      const own = object && subjectOf(object);
      const merged = own && this.#cluster.find(own);
      return merged ? this.#ofObject(merged) : [this.#ofEvents(match.about)];
    }
    if (kept) return [this.#ofDocument(kept.document, source)];
    const log = file?.logs.find(({ firstLine, lastLine }) => firstLine <= startLine && startLine <= lastLine);
    return log ? this.#ofLog(log, match.lastSeen, match) : this.#ofFile(source);
  }

  #ofEvents(about: Subject | undefined): Sight {
    return { type: "events", of: about && lastingName(about, this.#cluster) };
  }

  #ofObject(object: KubernetesObject): Sight[] {
    const own = subjectOf(object);
    if (!own) return [{ type: "text" }];
    const detail = Math.max(0, ...this.#cluster.observationsOf(object).map(detailOf));
    return [{ type: "object", of: lastingName(own, this.#cluster), detail }];
  }

  #ofDocument(document: Document, source: Source): Sight {
    const { format, command } = document;
    const of = CLUSTER_WIDE.test(format) || RUNS.includes(format) ? undefined : this.#machine(document.host);
    if (format === "systemctl-status") return { type: "output", of, what: `systemctl status ${document.unit}` };
    if (format === "x509") return { type: "setting", of, what: document.file ?? SETTINGS.x509 };
    if (format === "df" && document.measure === "inodes") return { type: "setting", of, what: "df -i" };
    if (SETTINGS[format]) return { type: "setting", of, what: SETTINGS[format] };
    if (CLUSTER_WIDE.test(format) || RUNS.includes(format)) return { type: "output", what: format.replace("-", " ") };
    if (command) return { type: "output", of, what: redact(command) };
    return this.#ofFile(source)[0] ?? { type: "text" };
  }

  /** A file of several programs' lines is the log of each. A match in it is of its own speaker. */
  #ofLog(log: Log, until: string | undefined, match?: Match): Sight[] {
    const { pod, container, source } = log;
    if (pod) return [{ type: "log", of: lastingName(pod, this.#cluster), what: container, until }];
    const own = this.#cluster.bundles.hostOf(source);
    const hosts = own ? [own] : log.hosts.length > 0 ? log.hosts : [undefined];
    const programs = [...new Set(log.programs)];
    const sights = hosts.flatMap((host) =>
      programs.map((what): Sight => ({ type: "log", of: this.#machine(host), what, until })),
    );
    const spoken = sights.filter(({ what }) => what === match?.program);
    return spoken.length > 0 ? spoken : sights.length > 0 ? sights : this.#ofFile(source);
  }

  /** Collectors name their files alike each time. */
  #ofFile(source: Source): Sight[] {
    if (source.layout === undefined) return [{ type: "text" }];
    const { bundles } = this.#cluster;
    const what = source.file.replace(/^.*\//, "").replace(/\.stderr$/, "");
    return [{ type: "output", of: this.#machine(bundles.hostOf(source)), what }];
  }

  #machine(host: string | undefined): Subject | undefined {
    return host !== undefined && this.#cluster.hosts.nameOf(host)
      ? lastingName(subject("Host", host), this.#cluster)
      : undefined;
  }
}
