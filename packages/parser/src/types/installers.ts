import type { DocumentBase, Span } from "./common.ts";

/** Ansible's output, as in ks-installer's log. */
export interface AnsibleDocument extends DocumentBase {
  format: "ansible";
  /** One entry a failed result, with its JSON unescaped into `message`. `ignored` is set by `...ignoring`. */
  failures: (Span & { task?: string; host?: string; message: string; command?: string; ignored: boolean })[];
  /** One entry a task that was retried, with the tries that it had left when last seen. */
  retries?: (Span & { task: string; left: number })[];
  recap?: (Span & { host: string; failed: number; unreachable: number })[];
}

/** The output of KubeKey or kubeadm. */
export interface InstallerDocument extends DocumentBase {
  format: "kubekey" | "kubeadm";
  /** Everything that it said, one entry a line, without the time. `phase` is the bracketed step or the preflight check: `preflight`, `Swap`. */
  messages: (Span & { level: "info" | "warning" | "error"; message: string; phase?: string; host?: string })[];
}
