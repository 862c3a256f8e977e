import { checksFor } from "@ksbundle/matcher";

const DOCKER =
  /(?<![\w/.-])docker (?:ps|images?|info|inspect|load|login|logs|rm|run|stop|tag|push|exec|system)\b|systemctl .*\bdocker\b|\/etc\/docker/;
const CRI = /\b(?:crictl|ctr) |restart containerd/;
const KUBEKEY =
  /\bkk\b|\/etc\/ssl\/etcd|\/etc\/etcd\.env(?! &&)|kubeadm-config\.yaml|lb\.kubesphere\.local(?! leads)|kube_etcd/;
const KUBEADM =
  /\bkubeadm (?:init|join|reset|token|certs|alpha|kubeconfig|config|upgrade)\b|\/etc\/kubernetes\/(?:manifests|pki|\w+\.conf)|kubeadm-flags|configmap kubeadm-config/;
const KUBELET_UNIT =
  /(?:systemctl|journalctl) [^|;&]*(?<![\w/-])(?:kubelet|containerd|etcd)\b(?![/.])|\/var\/lib\/kubelet\/(?:config\.yaml|pki)|\/etc\/kubernetes|(?<!k3s |bin\/)\b(?:crictl|ctr) /;
const RED_HAT = /\b(?:yum|dnf|rpm) |firewall-cmd|\bchronyd\b|update-ca-trust|(?:reload|--now) sshd\b/;
const DEBIAN = /\b(?:apt|apt-get|dpkg\S*|ufw) |(?:restart|status|--now) chrony\b|update-ca-certificates/;
const ETCD_UNIT = /journalctl -u etcd|systemctl .*\betcd\b/;
const BEFORE_1_20 = /kubeadm alpha certs|--delete-local-data/;
const FROM_1_20 = /kubeadm certs|--delete-emptydir-data/;

export const KINDS = {
  "KubeKey with Docker on CentOS 7": [
    {
      installer: "kubekey",
      etcdSetup: "env-file",
      layout: "kubeadm",
      etcd: "unit",
      runtime: "docker",
      os: "rhel",
      kubernetes: "v1.18.6",
    },
    [CRI, DEBIAN, FROM_1_20],
  ],
  "kubeadm with containerd on Ubuntu": [
    {
      installer: "kubeadm",
      etcdSetup: "manifest",
      layout: "kubeadm",
      etcd: "static-pod",
      runtime: "containerd",
      os: "debian",
      kubernetes: "v1.28.2",
    },
    [DOCKER, KUBEKEY, RED_HAT, BEFORE_1_20, ETCD_UNIT],
  ],
  "sealos with containerd on openEuler": [
    {
      installer: "sealos",
      etcdSetup: "manifest",
      layout: "kubeadm",
      etcd: "static-pod",
      runtime: "containerd",
      os: "rhel",
      kubernetes: "v1.27.7",
    },
    [DOCKER, KUBEKEY, DEBIAN, BEFORE_1_20],
  ],
  "kubeasz with containerd on Ubuntu": [
    {
      installer: "kubeasz",
      etcdSetup: "unit-flags",
      layout: "binary",
      etcd: "unit",
      runtime: "containerd",
      os: "debian",
      kubernetes: "v1.26.4",
    },
    [DOCKER, KUBEKEY, KUBEADM, RED_HAT],
  ],
  "k3s on Ubuntu": [
    {
      installer: "k3s",
      etcdSetup: "k3s",
      layout: "k3s",
      rancherDir: "/var/lib/rancher/k3s",
      etcd: "embedded",
      runtime: "containerd",
      os: "debian",
      kubernetes: "v1.28.6+k3s1",
    },
    [DOCKER, KUBEKEY, KUBEADM, KUBELET_UNIT, RED_HAT],
  ],
  "RKE2 on Rocky": [
    {
      installer: "rke2",
      etcdSetup: "rke2",
      layout: "rke2",
      rancherDir: "/var/lib/rancher/rke2",
      etcd: "static-pod",
      runtime: "containerd",
      os: "rhel",
      kubernetes: "v1.28.6+rke2r1",
    },
    [DOCKER, KUBEKEY, KUBEADM, KUBELET_UNIT, DEBIAN],
  ],
};

/** Only this tool gives their messages, so the site has it whatever else the input shows. */
const OF_ONE_TOOL = [
  [/^kubekey\./, [KUBEKEY, KUBEADM, KUBELET_UNIT, ETCD_UNIT]],
  [
    /^controlplane\.(?:bootstrap-token-|earlier-install-|endpoint-not-set|init-timed-|join-cert|kubeadm-|upgrade-|version-lookup)/,
    [KUBEADM, KUBELET_UNIT],
  ],
  [/^node\.kubelet-not-answering/, [KUBEADM, KUBELET_UNIT]],
  [/^kubekey\.os-unsupported|^node\.k3s-selinux-/, [RED_HAT, DEBIAN]],
  [/^runtime\.(?:docker|cri-dockerd|socket-unit-failed|storage-driver-failed|program-missing)/, [DOCKER]],
  [/^runtime\.(?:distribution-runc|docker-firewalld-conflict)/, [RED_HAT]],
  [/^runtime\.cri-disabled/, [CRI, KUBELET_UNIT]],
];

/** Every step that the site admits, whatever else it needs. */
export function printedOn(site, { checks = [], fixes = [] }) {
  const ofSite = (conditions = {}) => Object.fromEntries(Object.entries(conditions).filter(([name]) => name in site));
  const steps = [...checks, ...fixes].map(({ text, command, when, unless, site: kind }) => ({
    text,
    command,
    site: ofSite(kind),
    when: ofSite(when),
    unless: ofSite(unless),
  }));
  return checksFor(steps, [{ names: site }], "en");
}

/** What the signature prints on that kind of site, and belongs to another. */
export function foreignIn(signature, [site, foreign]) {
  const own = OF_ONE_TOOL.flatMap(([ids, patterns]) => (ids.test(signature.id) ? patterns : []));
  const said = printedOn(site, signature).flatMap(({ text, command = "" }) => [
    command,
    ...(text.match(/`[^`]+`|(?<![\w.])\/[\w/.-]+|\bkk\b/g) ?? []),
  ]);
  const found = foreign
    .filter((pattern) => !own.includes(pattern))
    .flatMap((pattern) => said.flatMap((words) => pattern.exec(words)?.[0] ?? []));
  return [...new Set(found)].map((words) => `${signature.id}: ${words}`);
}
