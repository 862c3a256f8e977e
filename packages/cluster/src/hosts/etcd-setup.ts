import { toNumber, type EnvironmentDocument, type Pod } from "@ksbundle/parser";
import type { Snapshot } from "../snapshot.ts";
import { agreed, flagOf, variableOf } from "./settings.ts";

/** How the control plane's etcd runs. k3s has it inside its own process. */
export interface EtcdSetup {
  form?: "unit" | "static-pod" | "embedded";
  /** The file with its `ETCD_` variables. */
  environmentFile?: string;
  dataDir?: string;
  /** The files with which a client on that host is let in. */
  caFile?: string;
  certFile?: string;
  keyFile?: string;
  /** In bytes. Zero where its settings are shown, and leave etcd's default. */
  quota?: number;
  /** The member on that host. */
  name?: string;
  peerUrl?: string;
  clientUrl?: string;
  /** How many members it was first started with. kubeadm's first master names only itself. */
  initialSize?: number;
}

type Placed = EtcdSetup & { host: string | undefined };

/** KubeKey's and Kubespray's, then those of Red Hat's and Debian's packages. */
const ENVIRONMENT_FILES = ["/etc/etcd.env", "/etc/etcd/etcd.conf", "/etc/default/etcd"];

export function etcdSetupOn(
  host: string | undefined,
  staticPods: readonly { pod: Pod; host: string | undefined }[],
  cluster: Snapshot,
): EtcdSetup {
  const units = setupsOfUnits(cluster);
  // KubeKey gives k3s an etcd unit of its own.
  const isEmbedded = cluster.versions.kubernetes?.includes("+k3s") && !units.some((each) => each.form ?? each.dataDir);
  const all: Placed[] = isEmbedded
    ? [{ host: undefined, form: "embedded" }]
    : [...staticPods.map((each) => ({ host: each.host, ...setupOfPod(each.pod) })), ...units];
  const own = all.filter(
    (each) => host !== undefined && each.host !== undefined && cluster.hosts.areSame(each.host, host),
  );
  const among = <Key extends keyof EtcdSetup>(setups: Placed[], key: Key) =>
    agreed(setups.flatMap((each) => each[key] ?? []));
  const pick = <Key extends keyof EtcdSetup>(key: Key) =>
    among(own.some((each) => each[key] !== undefined) ? own : all, key);
  const form = pick("form");
  // A unit's certificates are named after their host, so another host's say nothing.
  const ofCertificate = (key: "certFile" | "keyFile") => (form === "static-pod" ? pick(key) : among(own, key));
  return {
    form,
    environmentFile: pick("environmentFile"),
    dataDir: pick("dataDir"),
    caFile: pick("caFile"),
    certFile: ofCertificate("certFile"),
    keyFile: ofCertificate("keyFile"),
    quota: pick("quota"),
    name: among(own, "name"),
    peerUrl: among(own, "peerUrl"),
    clientUrl: among(own, "clientUrl"),
    initialSize: Math.max(0, ...all.map(({ initialSize = 0 }) => initialSize)) || undefined,
  };
}

function setupOfPod(pod: Pod): EtcdSetup {
  return {
    ...setupFrom((flag) => flagOf(pod, flag)),
    form: "static-pod",
    dataDir: pod.spec?.volumes?.find(({ name }) => name === "etcd-data")?.hostPath?.path,
  };
}

function setupsOfUnits(cluster: Snapshot): Placed[] {
  const units = cluster
    .documents("systemctl-status")
    .filter(({ unit, load }) => unit === "etcd" && load === "loaded")
    .map(({ host }) => ({ host, form: "unit" as const }));
  const settings = cluster.documents("environment").map((file) => {
    const setup = setupFrom((flag) => variableOf(file, `ETCD_${flag.toUpperCase().replaceAll("-", "_")}`));
    return {
      ...setup,
      host: file.host,
      environmentFile: setup.dataDir && pathOf(file, cluster),
      caFile: variableOf(file, "ETCDCTL_CACERT", "ETCDCTL_CA_FILE") ?? setup.caFile,
      certFile: variableOf(file, "ETCDCTL_CERT", "ETCDCTL_CERT_FILE") ?? setup.certFile,
      keyFile: variableOf(file, "ETCDCTL_KEY", "ETCDCTL_KEY_FILE") ?? setup.keyFile,
    };
  });
  return [...units, ...settings];
}

function setupFrom(setting: (flag: string) => string | undefined): EtcdSetup {
  return {
    dataDir: setting("data-dir")?.replace(/\/$/, ""),
    caFile: setting("trusted-ca-file"),
    certFile: setting("cert-file"),
    keyFile: setting("key-file"),
    quota: toNumber(setting("quota-backend-bytes") ?? (setting("data-dir") && "0")),
    name: setting("name"),
    peerUrl: setting("initial-advertise-peer-urls"),
    clientUrl: setting("advertise-client-urls")?.split(",")[0],
    initialSize: setting("initial-cluster")?.split(",").length,
  };
}

function pathOf(file: EnvironmentDocument, cluster: Snapshot): string | undefined {
  const places = [file.command, cluster.sourceOf(file)?.file];
  return ENVIRONMENT_FILES.find((path) => places.some((place) => place?.includes(path)));
}
