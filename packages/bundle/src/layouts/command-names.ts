import type { EntryHints } from "../types.ts";

const CLUSTER_PROGRAMS = /^(kubectl|oc|helm|calicoctl)$/;
const HOST_PROGRAMS = new RegExp(
  `^(${[
    "journalctl|systemctl|dmesg|timedatectl|hostnamectl|chronyc|ntpq|sysctl|lsmod|getenforce|swapon",
    "etcdctl|docker|crictl|ctr|nerdctl|containerd|kubeadm|kubelet|kk|openssl|curl|ping|showmount",
    "ip|ss|netstat|iptables|iptables-save|ipvsadm|firewall-cmd|cat|tail|ls|df|du|free|ps|top|uname|mount|findmnt|lsblk",
  ].join("|")})$`,
);

/** The words of the command that a file is named after, as in `LANG=C_journalctl_-u_etcd.txt`. */
export function commandWords(fileName: string): string[] | undefined {
  const name = fileName.replace(/\.(txt|json|ya?ml|log|out|stdout|stderr|err)$/, "");
  const words = name
    .replace(/(https?)___([\w.-]+?)_(\d+)(?=_|$)/g, "$1://$2:$3")
    .replace(/__([a-z].*)$/, (_, path: string) => `_/${path.replace(/_(?!-)/g, "/")}`)
    .replace(/(--raw_\/\w+)\/verbose/, "$1?verbose")
    .split(/[_ ]+/);
  const start = words.findIndex((word) => CLUSTER_PROGRAMS.test(word) || HOST_PROGRAMS.test(word));
  const prefix = words.slice(0, start).join("_");
  if (start < 0 || !/^(|sudo|\d+|[A-Z_]+=.*)$/.test(prefix)) return undefined;
  // A lone word is a command only if it prints something by itself: `docker.log` and `kubelet.log` are logs.
  if (words.length === start + 1 && !/^(dmesg|df|free|mount|lsmod|lsblk|ps|\w+ctl|iptables-save)$/.test(name)) {
    return undefined;
  }
  const settings = prefix.match(/[A-Z][A-Z_]+=.*?(?=_[A-Z][A-Z_]+=|$)/g) ?? [];
  return [...settings, ...words.slice(start)];
}

/** Such a command gives the same answer on any host. */
export function asksCluster(words: string[]): boolean {
  return words.some((word, index) => CLUSTER_PROGRAMS.test(word) && words.slice(0, index).every(isSetting));
}

export function commandHints(words: string[]): EntryHints {
  const hints: EntryHints = { command: words.join(" ") };
  if (words.includes("journalctl")) {
    const units = words.filter((_, index) => /^(--unit|-[a-z]*u)$/.test(words[index - 1] ?? ""));
    if (units.length === 1) hints.unit = units[0]?.replace(/\.service$/, "");
  }
  if (!asksCluster(words)) return hints;

  const namespace = valueOf(words, "-n", "--namespace");
  if (namespace) hints.namespace = namespace;
  const pod = words.includes("logs") ? firstArgument(words.slice(words.indexOf("logs") + 1)) : undefined;
  if (pod) {
    hints.pod = pod;
    const container = valueOf(words, "-c", "--container");
    if (container) hints.container = container;
    if (words.some((word) => /^(-p|--previous(=true)?)$/.test(word))) hints.previous = true;
  }
  return hints;
}

function isSetting(word: string): boolean {
  return word.includes("=");
}

function valueOf(words: string[], ...flags: string[]): string | undefined {
  for (const [index, word] of words.entries()) {
    const [flag = "", value] = word.split("=");
    if (flags.includes(flag)) return value ?? words[index + 1];
  }
  return undefined;
}

function firstArgument(words: string[]): string | undefined {
  const takesValue = /^(-[ncl]|--(namespace|container|selector|tail|since|kubeconfig|context|limit-bytes))$/;
  const [first, second] = words.filter((word, i) => !word.startsWith("-") && !takesValue.test(words[i - 1] ?? ""));
  if (first === "pod" || first === "pods") return second;
  return /^(deploy|deployment|ds|daemonset|sts|statefulset|job)$/.test(first ?? "") ? undefined : first;
}
