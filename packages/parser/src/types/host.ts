import type { DocumentBase, PartialTime, Span } from "./common.ts";

/** The head of `systemctl status`. The journal lines below it are a `log` document of their own. */
export interface UnitStatusDocument extends DocumentBase {
  format: "systemctl-status";
  /** Without `.service`. */
  unit: string;
  /** `loaded`, `not-found`, `masked`. */
  load?: string;
  /** `enabled`, `disabled`, `static`. */
  enablement?: string;
  /** `active`, `inactive`, `failed`, `activating`. */
  active?: string;
  /** `running`, `dead`, `auto-restart`. */
  sub?: string;
  result?: string;
  since?: PartialTime;
  /** How long the unit has been in this state: `12min`. */
  age?: string;
  /** How its process last ended: `1/FAILURE`, `203/EXEC`, or a signal such as `KILL`. */
  exitStatus?: string;
}

/** `docker version`, `crictl version` or `nerdctl version`. No `server` means that the daemon did not answer. */
export interface RuntimeVersionDocument extends DocumentBase {
  format: "runtime-version";
  client?: { version?: string; apiVersion?: string };
  server?: {
    name?: string;
    version?: string;
    apiVersion?: string;
    minimumApiVersion?: string;
    components?: Record<string, string>;
  };
}

/** `docker info` or `crictl info`. */
export interface RuntimeInfoDocument extends DocumentBase {
  format: "runtime-info";
  serverVersion?: string;
  cgroupDriver?: string;
  storageDriver?: string;
  rootDirectory?: string;
  sandboxImage?: string;
  supportsDType?: boolean;
  conditions?: (Span & { type: string; status: boolean; reason?: string; message?: string })[];
  warnings?: (Span & { message: string })[];
}

/** `docker ps` or `crictl ps`. */
export interface ContainersDocument extends DocumentBase {
  format: "runtime-containers";
  containers: (Span & {
    id: string;
    name?: string;
    image?: string;
    running?: boolean;
    status?: string;
    pod?: string;
  })[];
}

/** `df`, for blocks or for inodes. */
export interface DiskFreeDocument extends DocumentBase {
  format: "df";
  measure: "blocks" | "inodes";
  filesystems: (Span & {
    filesystem: string;
    mountedOn: string;
    type?: string;
    /** Bytes or inodes. */
    size?: number;
    used?: number;
    available?: number;
    usedPercent?: number;
  })[];
}

/** `ip addr`, long or `-o`. */
export interface AddressesDocument extends DocumentBase {
  format: "ip-addr";
  addresses: (Span & { interface: string; address: string; prefixLength?: number; secondary?: boolean })[];
}

/** One certificate as `openssl x509` prints it. */
export interface CertificateDocument extends DocumentBase {
  format: "x509";
  /** The certificate's file, from the command or a `file=` line above it. */
  file?: string;
  subject?: string;
  issuer?: string;
  notBefore?: PartialTime;
  notAfter?: PartialTime;
  alternativeNames?: string[];
}

/** The `server:` lines of kubeconfigs, whole or as `grep` prints them. */
export interface KubeconfigDocument extends DocumentBase {
  format: "kubeconfig";
  servers: (Span & { url: string; file?: string })[];
}

/** haproxy's configuration. Servers that are commented out are left out. */
export interface HaproxyDocument extends DocumentBase {
  format: "haproxy-config";
  sections: (Span & {
    type: "frontend" | "backend" | "listen";
    name: string;
    binds: string[];
    defaultBackend?: string;
    servers: (Span & { name: string; address: string; port?: number; check: boolean; disabled?: boolean })[];
  })[];
}

/** keepalived's configuration. */
export interface KeepalivedDocument extends DocumentBase {
  format: "keepalived-config";
  instances: (Span & {
    name: string;
    state?: string;
    interface?: string;
    routerId?: number;
    priority?: number;
    virtualAddresses: string[];
    unicastPeers: string[];
  })[];
}

/** containerd's `config.toml`, or `containerd config dump`. */
export interface ContainerdDocument extends DocumentBase {
  format: "containerd-config";
  version?: number;
  hasMirrors: boolean;
  /** Those of `registry.config_path`, which hold a `hosts.toml` for each registry. */
  registryFolders: string[];
}

/** `/etc/hosts` or `getent hosts`. */
export interface HostsDocument extends DocumentBase {
  format: "hosts";
  entries: (Span & { address: string; names: string[] })[];
}

/** A file of variables, such as `/etc/etcd.env` or `/etc/os-release`. */
export interface EnvironmentDocument extends DocumentBase {
  format: "environment";
  variables: (Span & { name: string; value: string })[];
}

/** Which programs a host has: the collector's lines `program mount.nfs: absent`, `program socat: /usr/bin/socat`. */
export interface ProgramsDocument extends DocumentBase {
  format: "programs";
  programs: (Span & { name: string; present: boolean })[];
}

/** A ClusterConfiguration in brief: the collector's lines `spec.devops.enabled: true`, `status.devops.status: enabled`. */
export interface SwitchesDocument extends DocumentBase {
  format: "kubesphere-switches";
  switches: (Span & { path: string; value: string })[];
}

/** How a visit over ssh went. `silent`: no route, or no answer to the connection. `refused`: the port is closed. */
export type SshOutcome =
  | "collected"
  | "silent"
  | "refused"
  | "unknown-name"
  | "unknown-key"
  | "changed-key"
  | "denied"
  | "no-sudo"
  | "timed-out"
  | "failed";

/** The hosts that the collector's `--hosts` tried: its lines `ssh node3 10.0.0.23: silent: WHAT SSH SAID`. */
export interface SshDocument extends DocumentBase {
  format: "ssh";
  attempts: (Span & { host: string; address?: string; outcome: SshOutcome; error?: string })[];
}

/** Which API servers answer: the collector's lines `probe https://10.0.0.1:6443: 200`, `probe URL: failed: WHY`. */
export interface ProbesDocument extends DocumentBase {
  format: "probes";
  probes: (Span & { url: string; status?: number; error?: string })[];
}
