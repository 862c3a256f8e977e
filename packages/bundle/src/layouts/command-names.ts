const CLUSTER_PROGRAMS = /^(kubectl|oc|helm|calicoctl)$/;
const HOST_PROGRAMS = new RegExp(
  `^(${[
    "journalctl|systemctl|dmesg|timedatectl|hostnamectl|chronyc|ntpq|sysctl|lsmod|getenforce|swapon",
    "etcdctl|docker|crictl|ctr|nerdctl|containerd|kubeadm|kubelet|kk|openssl|curl|ping|showmount",
    "ip|ss|netstat|iptables|iptables-save|ipvsadm|firewall-cmd|cat|tail|ls|df|du|free|ps|top|uname|mount|findmnt|lsblk",
  ].join("|")})$`,
);

/** The command that a file is named after, as in `LANG=C_journalctl_-u_etcd.txt`. */
export function commandOfName(fileName: string): string | undefined {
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
  return [...settings, ...words.slice(start)].join(" ");
}

/** Such a command gives the same answer on any host. */
export function asksCluster(command: string): boolean {
  return CLUSTER_PROGRAMS.test(command.split(" ").find((word) => !word.includes("=")) ?? "");
}
