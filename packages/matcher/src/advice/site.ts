import { layoutOf, type Installer, type Site, type Snapshot } from "@ksbundle/cluster";
import type { Match } from "../matches/match.ts";
import type { Names } from "./fill.ts";

export const SITE_NAMES = [
  "installer",
  "kubekey",
  "layout",
  "runtime",
  "os",
  "kernel",
  "kubernetes",
  "etcdVersion",
  "rancherDir",
];

/** Words that only one kind of site says. The first that fits counts: Docker runs a containerd, and quotes it. */
const TELLTALES = {
  runtime: {
    docker:
      /error response from daemon|docker daemon|docker\.sock|dockershim|cri-dockerd|\bdockerd\b|docker:\/\/[\da-f]{12}/i,
    "cri-o": /\bcri-?o\b/i,
    containerd:
      /failed to pull and unpack image|failed to (?:resolve reference|setup network for sandbox)|containerd:\/\//i,
  },
  os: {
    rhel: /\byum\b|\bdnf\b|\.el[789]\b|\.ky10\b|\.oe\d{4}/,
    debian: /\bapt-get\b|\bdpkg\b|\dubuntu\d/,
  },
  // 2 and 3 speak alike, and have the same commands.
  kubekey: {
    "2-3": /\b(?:Pipeline|Module)\[\w+\]|\[\w+Module\]/,
    "4": /\[Playbook |kubekey\/v4\//,
    "1": /\b(?:INFO|WARN|ERRO)\[\d\d:\d\d:\d\d \w+\]|interrupted by error/,
  },
  installer: {
    k3s: /^k3s|\/rancher\/k3s\b|\+k3s\d/,
    rke2: /^rke2|\/rancher\/rke2\b|\+rke2r\d/,
    kubekey: /lb\.kubesphere\.local|\/kubekey\/|\/etc\/ssl\/etcd\/ssl\/(?:member|admin|node)-/,
    sealos: /apiserver\.cluster\.local|sealos\.hub|\/var\/lib\/sealos/,
    kubeasz: /\/opt\/kube\/bin|\/etc\/kubeasz|easzlab\.io\.local/,
  } satisfies Partial<Record<Installer, RegExp>>,
};

/** What the cluster shows of its kind, or else what the failing messages tell. */
export function siteNames(matches: readonly Match[], cluster: Snapshot): Names {
  const shown = cluster.site.installer;
  const told = tell(matches, TELLTALES.installer);
  // KubeKey and sealos drive kubeadm, so kubeadm's marks do not rule them out.
  const installer = shown === "kubeadm" && layoutOf(told) === "kubeadm" ? (told ?? shown) : (shown ?? told);
  return {
    installer,
    kubekey: tell([...matches, ...cluster.documents("kubekey")], TELLTALES.kubekey),
    layout: layoutOf(installer),
    kubernetes: cluster.versions.kubernetes,
    etcdVersion: cluster.versions.etcd,
  };
}

/** What the host shows; or else what all hosts agree on, or the failing messages tell. */
export function hostNames(host: string | undefined, matches: readonly Match[], { site }: Snapshot): Names {
  const installer = site.installer ?? tell(matches, TELLTALES.installer);
  const isRancher = installer === "k3s" || installer === "rke2";
  return {
    rancherDir: isRancher ? rancherDirOf(installer, host, site) : undefined,
    runtime:
      site.runtimeOn(host) ??
      tell(matches, TELLTALES.runtime) ??
      site.runtimeOn(undefined) ??
      (isRancher ? "containerd" : undefined),
    os: site.osFamilyOn(host) ?? tell(matches, TELLTALES.os) ?? site.osFamilyOn(undefined),
    kernel: site.kernelOn(host) ?? site.kernelOn(undefined),
  };
}

export function rancherDirOf(program: "k3s" | "rke2", host: string | undefined, site: Site): string {
  return site.rancherDirOn(host) ?? `/var/lib/rancher/${program}`;
}

/** Undefined where the messages disagree. */
function tell<Kind extends string>(
  matches: readonly Pick<Match, "log" | "program" | "text">[],
  telltales: Record<Kind, RegExp>,
): Kind | undefined {
  const kinds = Object.keys(telltales) as Kind[];
  const told = matches.flatMap(({ log, program, text = "" }) => {
    const said = `${log?.unit ?? program ?? ""} ${text}`;
    return kinds.find((kind) => telltales[kind].test(said)) ?? [];
  });
  return new Set(told).size === 1 ? told[0] : undefined;
}
