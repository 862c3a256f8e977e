import type { Snapshot } from "../snapshot.ts";
import { agreed } from "./settings.ts";

/** `binary`: the control plane runs as systemd units, and nothing shows who set them up. */
export type Installer = "kubekey" | "kubeadm" | "sealos" | "kubeasz" | "binary" | "k3s" | "rke2";

/** Named after the host up to KubeKey 3, and alike on all hosts in 4. */
const KUBEKEY_ETCD_CERTIFICATE = /^\/etc\/ssl\/etcd\/ssl\/(?:member-|server\.crt$)/;
const RANCHER_FILE = /(?:^|\/)host\/files(\/[\w./-]+)\/(?:agent\/(?:etc\/containerd|pod-manifests)|server\/db\/etcd)\//;

/** Whose files and units the hosts have. It is kubeadm's, by far the most common, unless something shows another. */
export function layoutOf(installer: Installer | undefined): "kubeadm" | "binary" | "k3s" | "rke2" {
  if (installer === "k3s" || installer === "rke2") return installer;
  return installer === "kubeasz" || installer === "binary" ? "binary" : "kubeadm";
}

/** KubeKey and sealos drive kubeadm or k3s, so their own marks come before kubeadm's; a k3s is k3s whoever installed it. */
export function installerOf(cluster: Snapshot): Installer | undefined {
  const distribution = /\+(k3s|rke2)/.exec(cluster.versions.kubernetes ?? "")?.[1];
  if (distribution) return distribution as Installer;
  const units = cluster.documents("systemctl-status").flatMap(({ unit, load }) => (load === "loaded" ? unit : []));
  if (units.some((unit) => unit.startsWith("k3s"))) return "k3s";
  if (units.some((unit) => unit.startsWith("rke2-"))) return "rke2";
  if (units.includes("kube-lb") || knows("easzlab.io.local", cluster)) return "kubeasz";
  if (units.includes("kube-apiserver")) return "binary";
  if (isByKubeKey(cluster)) return "kubekey";
  if (knows("apiserver.cluster.local", cluster) || knows("sealos.hub", cluster)) return "sealos";
  const isMarked = ({ metadata }: { metadata: { annotations?: Record<string, string> } }) =>
    Object.keys(metadata.annotations ?? {}).some((key) => key.startsWith("kubeadm."));
  // Their nodes have kubeadm's marks too, so the input must hold a place where their own would be.
  const wouldShowOthers =
    cluster.documents("hosts").length + cluster.documents("kubeconfig").length > 0 ||
    cluster
      .objects("Pod")
      .some(({ metadata }) => metadata.namespace === "kube-system" && metadata.name?.startsWith("etcd-"));
  const isByKubeadm =
    cluster.documents("kubeadm").length > 0 || (wouldShowOthers && cluster.objects("Node").some(isMarked));
  return isByKubeadm ? "kubeadm" : undefined;
}

function isByKubeKey(cluster: Snapshot): boolean {
  return (
    cluster.documents("kubekey").length > 0 ||
    knows("lb.kubesphere.local", cluster) ||
    cluster
      .documents("environment")
      .some(({ variables }) => variables.some(({ value }) => KUBEKEY_ETCD_CERTIFICATE.test(value)))
  );
}

/** An installer gives its endpoint or its registry a name of its own. */
function knows(name: string, cluster: Snapshot): boolean {
  return (
    cluster.documents("hosts").some(({ entries }) => entries.some(({ names }) => names.includes(name))) ||
    cluster.documents("kubeconfig").some(({ servers }) => servers.some(({ url }) => url.includes(name)))
  );
}

/** The `data-dir` of k3s or RKE2, by where the collector found their files on that host, or else on all hosts. */
export function rancherDirOn(host: string | undefined, cluster: Snapshot): string | undefined {
  const found = [...cluster.files.keys()].flatMap((source) => {
    const folder = RANCHER_FILE.exec(source.file)?.[1];
    return folder ? { folder, host: cluster.bundles.of(source).host } : [];
  });
  const own = found.filter((each) => cluster.hosts.areSame(each.host, host));
  return agreed((own.length > 0 ? own : found).map(({ folder }) => folder));
}
