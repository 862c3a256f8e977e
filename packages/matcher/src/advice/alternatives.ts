import type { Language } from "../types/report.ts";
import type { Conditions } from "../types/signature.ts";
import { rangeOf } from "./conditions.ts";
import { inLanguage } from "./fill.ts";

type Words = string | Record<Language, string>;

/** What the reader calls each kind of site. */
const KINDS: Partial<Record<string, Partial<Record<string, Words>>>> = {
  runtime: { docker: "Docker", containerd: "containerd", "cri-o": "CRI-O" },
  os: {
    rhel: { en: "CentOS, RHEL, Kylin or openEuler", zh: "CentOS、RHEL、麒麟或 openEuler" },
    debian: { en: "Ubuntu or Debian", zh: "Ubuntu 或 Debian" },
    suse: "SUSE",
  },
  installer: {
    kubekey: "KubeKey",
    rke2: "RKE2",
    binary: { en: "a binary install", zh: "二进制部署" },
  },
  kubekey: { "1": "KubeKey 1", "2-3": "KubeKey 2/3", "4": "KubeKey 4" },
  role: { master: { en: "a master", zh: "master" }, worker: { en: "a worker", zh: "工作节点" } },
  registries: {
    mirrors: { en: "registries set by mirrors", zh: "mirrors 方式的仓库配置" },
    config_path: { en: "registries set by config_path", zh: "config_path 方式的仓库配置" },
  },
  etcdSetup: {
    "env-file": { en: "etcd as a systemd unit (KubeKey)", zh: "以 systemd 服务运行的 etcd（KubeKey）" },
    manifest: { en: "etcd as a static pod (kubeadm)", zh: "以静态 Pod 运行的 etcd（kubeadm）" },
  },
  etcdLeft: {
    majority: { en: "a majority of good members", zh: "仍占多数的正常成员" },
    one: { en: "one good member left", zh: "仅存的一个正常成员" },
    none: { en: "no good member, but a snapshot", zh: "快照（已无正常成员）" },
  },
  etcd: {
    unit: { en: "etcd as a systemd unit", zh: "以 systemd 服务运行的 etcd" },
    "static-pod": { en: "etcd as a static pod", zh: "以静态 Pod 运行的 etcd" },
    embedded: { en: "the etcd inside k3s", zh: "k3s 内置的 etcd" },
  },
};

const VERSIONED: Partial<Record<string, string>> = {
  kubernetes: "Kubernetes",
  etcdVersion: "etcd",
  kernel: "Linux",
};

/** `With Docker:`, for the site that these conditions describe. */
export function labelOf(site: Conditions, language: Language): string {
  const kinds = Object.entries(site).map(([name, values]) =>
    [values]
      .flat()
      .map((value) => inLanguage(wordsFor(name, String(value)), language))
      .join(language === "zh" ? " 或 " : " or "),
  );
  if (language === "en") return `With ${kinds.join(" and ")}:`;
  // Chinese has a space only beside a Latin word.
  return `若使用 ${kinds.join(" 和 ")}：`.replace(/(?<=[一-鿿]) (?=[一-鿿])/g, "");
}

function wordsFor(name: string, value: string): Words {
  const range = rangeOf(value);
  if (!range) return KINDS[name]?.[value] ?? value;
  const [program, { from = "", below }] = [VERSIONED[name] ?? name, range];
  if (!below) return { en: `${program} ${from} or later`, zh: `${program} ${from} 及以上版本` };
  if (!from) return { en: `${program} before ${below}`, zh: `${program} ${below} 之前的版本` };
  return { en: `${program} from ${from} and before ${below}`, zh: `${program} ${from} 起、${below} 之前的版本` };
}
