import type { BundleItem, Entry } from "@ksbundle/bundle";
import {
  at,
  groupBy,
  isManifest,
  isNodeReady,
  keyOf,
  nodeAddress,
  rolesOf,
  subject,
  subjectOf,
  type Snapshot,
  type Subject,
} from "@ksbundle/cluster";
import { isRecord, type KubernetesObject, type Node, type Pod } from "@ksbundle/parser";
import { redact } from "@ksbundle/redact";
import { decodeText } from "@ksbundle/text";
import { lastingName } from "./lasting-names.ts";

/** What can be changed of an object or a host, masked. */
export interface Settings {
  subject: Subject;
  /** One that is absent is not shown. */
  facts: Record<string, string>;
  /** By container. */
  images?: Record<string, string>;
  /** The manifest's fields by their paths, where the input has it. One that is absent is unset. */
  fields?: Record<string, string>;
}

/** These come and go with a cluster's daily work, or hold secrets. */
const PASSING =
  /^(?:Pod|ReplicaSet|ControllerRevision|Job|Endpoint|Lease|CSINode|VolumeAttachment|ComponentStatus|Secret)(?:s|Slice)?$/;
const NO_SETTINGS = new Set([
  "apiVersion",
  "kind",
  "metadata",
  "status",
  "startLine",
  "endLine",
  "printed",
  "tree",
  "secrets",
]);
/** What controllers fill in or renew. */
const RENEWED = /(?:^|\.)(?:claimRef|caBundle|creationTimestamp|taints|clusterIPs)(?:\.|$)|\/restartedAt$/;
const CONFIGURATION_FILE = /(?:^|\/)(?:host\/(?:files(\/.+)|unit-files\/([^/]+)\.txt))$/;
const LARGEST_FILE = 256 * 1024;

/** Keeps the text of hosts' configuration files as they pass, of which the parser knows only some. */
export class ConfigurationFiles {
  readonly texts = new Map<string, { name: string; text: string }>();

  async *watch(items: AsyncIterable<BundleItem>, input: string): AsyncGenerator<BundleItem> {
    for await (const item of items) {
      const name =
        item.type === "entry" && (item.size ?? Infinity) <= LARGEST_FILE ? nameOfConfiguration(item) : undefined;
      yield item.type === "entry" && name ? { ...item, bytes: this.#kept(item, name, input) } : item;
    }
  }

  async *#kept({ bytes, path, size = 0 }: Entry, name: string, input: string): AsyncGenerator<Uint8Array> {
    const whole = new Uint8Array(size);
    let length = 0;
    for await (const chunk of bytes) {
      if (length + chunk.length <= size) whole.set(chunk, length);
      length += chunk.length;
      yield chunk;
    }
    // A file that was cut would show its other lines as removed.
    if (length === size) this.texts.set(`${input}\0${path}`, { name, text: redact(decodeText(whole)) });
  }
}

function nameOfConfiguration({ path, hints }: Entry): string | undefined {
  // Mounts come and go with every container. What is meant to be mounted is in fstab.
  if (hints.stderr || path.endsWith("/proc/mounts")) return undefined;
  const [, file, unit] = CONFIGURATION_FILE.exec(path) ?? [];
  return file ?? (unit && `${unit}.service`) ?? /^cat (\/etc\/\S+)$/.exec(hints.command ?? "")?.[1];
}

export function settingsOf(cluster: Snapshot, files: ConfigurationFiles): Settings[] {
  const objects = cluster.allObjects().flatMap((object) => {
    const own = subjectOf(object);
    if (!own || PASSING.test(own.kind)) return [];
    const fields = cluster.observationsOf(object).some(isManifest) ? fieldsOf(object) : undefined;
    return { subject: own, facts: factsOf(object, cluster), images: imagesOf([object]), fields };
  });
  // Static pods and a paste of pods have no controller to show their images.
  const workloads = groupBy(cluster.objects("Pod"), (pod) => keyOf(workloadOf(pod, cluster)));
  const pods = [...workloads.values()].flatMap((alike) => {
    const own = alike[0] && workloadOf(alike[0], cluster);
    return own ? { subject: own, facts: {}, images: imagesOf(alike) } : [];
  });
  return [...objects, ...pods, ...ofHosts(cluster, files)];
}

function workloadOf(pod: Pod, cluster: Snapshot): Subject | undefined {
  const own = subjectOf(pod);
  return own && lastingName(own, cluster);
}

function factsOf(object: KubernetesObject, cluster: Snapshot): Settings["facts"] {
  const wanted = object.kind === "DaemonSet" ? undefined : cluster.replicas(object)?.wanted;
  const facts = object.kind === "Node" ? factsOfNode(object, cluster) : { replicas: wanted?.toString() };
  return Object.fromEntries(
    Object.entries(facts).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}

function factsOfNode(node: Node, cluster: Snapshot): Partial<Settings["facts"]> {
  const [ready, info] = [isNodeReady(node), node.status?.nodeInfo];
  const isCordoned = node.spec?.unschedulable === true || node.printed?.status?.includes("SchedulingDisabled");
  const taints = (node.spec?.taints ?? [])
    .filter(({ key }) => !key.startsWith("node.kubernetes.io/"))
    .map(({ key, value, effect }) => `${key}${value ? `=${value}` : ""}:${effect}`);
  return {
    status:
      ready === undefined ? undefined : `${ready ? "Ready" : "NotReady"}${isCordoned ? ",SchedulingDisabled" : ""}`,
    roles: rolesOf(node)?.toSorted().join(","),
    address: nodeAddress(node),
    kubelet: info?.kubeletVersion,
    runtime: info?.containerRuntimeVersion,
    kernel: info?.kernelVersion,
    taints: cluster.shows(node, "spec.taints") ? redact(taints.sort().join(", ")) : undefined,
  };
}

function imagesOf(objects: readonly KubernetesObject[]): Settings["images"] {
  const containers = objects.flatMap((object) => {
    const spec = object.kind === "Pod" ? object.spec : at(object, ["spec", "template", "spec"]);
    const listed = ["initContainers", "containers"].flatMap((list) => at(spec, [list]) ?? []);
    const [names, images] = ["CONTAINERS", "IMAGES"].map(
      (column) => object.printed?.columns?.[column]?.split(",") ?? [],
    );
    return listed.length > 0 ? listed : (names ?? []).map((name, index) => ({ name, image: images?.[index] }));
  });
  const named = containers.filter(isRecord).filter(({ name, image }) => name && typeof image === "string");
  return Object.fromEntries(
    [...groupBy(named, ({ name }) => String(name))].map(([name, alike]) => [
      name,
      redact([...new Set(alike.map(({ image }) => String(image)))].sort().join(", ")),
    ]),
  );
}

/** A value is told to be secret by where it stands, so the object is masked whole. */
function fieldsOf(object: KubernetesObject): Settings["fields"] {
  const own = Object.entries(object).filter(([key]) => !NO_SETTINGS.has(key));
  const maskFiles = (_: string, value: unknown) =>
    typeof value === "string" && value.includes("\n") ? redact(value) : value;
  const { kind, metadata } = object;
  const whole = { kind, metadata: { labels: metadata.labels }, ...Object.fromEntries(own) };
  try {
    const masked: unknown = JSON.parse(redact(JSON.stringify(whole, maskFiles, 1)));
    return Object.fromEntries(leavesOf(masked, "").filter(([path]) => !RENEWED.test(path)));
  } catch {
    return undefined;
  }
}

/** Items with a name go by it, so that one more container or variable does not shift the others. */
function leavesOf(value: unknown, path: string): [string, string][] {
  const below = (step: string, part: unknown) => leavesOf(part, path ? `${path}.${step}` : step);
  if (isRecord(value)) return Object.entries(value).flatMap(([key, part]) => below(key, part));
  if (!Array.isArray(value))
    return value === null ? [] : [[path, typeof value === "string" ? value : JSON.stringify(value)]];
  if (!value.every(isRecord)) return [[path, value.map(String).join("\n")]];
  const areNamed = new Set(value.map(({ name }) => name)).size === value.length;
  return value.flatMap(({ name, ...rest }, index) =>
    areNamed && typeof name === "string" && Object.keys(rest).length > 0
      ? below(name, rest)
      : below(String(index), { name: name ?? null, ...rest }),
  );
}

function ofHosts(cluster: Snapshot, files: ConfigurationFiles): Settings[] {
  const fact = (host: string | undefined, name: string | undefined, value: string | undefined) =>
    name && value ? [{ host: cluster.hosts.identityOf(host), name, value }] : [];
  const facts = [
    ...[...cluster.files].flatMap(([source, { documents }]) => {
      const { name, text } = files.texts.get(`${source.input}\0${source.file}`) ?? {};
      return fact(cluster.bundles.hostOf(source) ?? documents[0]?.document.host, name, text);
    }),
    ...cluster
      .documents("x509")
      .flatMap(({ host, file, notAfter }) => fact(host, file && `${file} notAfter`, notAfter)),
    ...cluster
      .documents("systemctl-status")
      .flatMap(({ host, unit, active }) => fact(host, `systemctl status ${unit}`, active)),
    ...cluster
      .documents("programs")
      .flatMap(({ host, programs }) =>
        programs.flatMap(({ name, present }) => fact(host, name, present ? "installed" : "absent")),
      ),
  ];
  return [...groupBy(facts, ({ host }) => host)].flatMap(([host, own]) =>
    host
      ? { subject: subject("Host", host), facts: Object.fromEntries(own.map(({ name, value }) => [name, value])) }
      : [],
  );
}
