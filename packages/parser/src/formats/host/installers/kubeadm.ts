import type { Span } from "../../../types/common.ts";
import type { InstallerDocument } from "../../../types/installers.ts";
import { rowFormat } from "../scan.ts";

export type Said = Omit<InstallerDocument["messages"][number], keyof Span>;

const PHASE =
  /^\[(init|preflight|certs|certificates|kubeconfig|kubelet(?:-start|-check|-finalize)?|control-?plane(?:-check)?|etcd|wait-control-plane|api-check|apiclient|upload-?config|upload-certs|download-certs|mark-?(?:control-plane|master)|bootstrap-?token|addons|discovery|check-etcd|check-expiration|patchnode|renew|reset|config\/images|upgrade(?:\/[\w-]+)?)\]\s/;
const CHECK = /^\[(WARNING|ERROR) ([^\]\s]+)\]:/;
const FAILED_PHASE = /^(?:error: )?error execution phase ([\w/-]+):/;
const TROUBLE = /\bfailed\b|\bfatal errors\b|\berror\b|isn't running or healthy|is not healthy|timeout of \w+ passed/i;
const EPILOGUE =
  /^(?:To see the stack trace of this error execute|Your Kubernetes (?:control-plane|master) has initialized)/;

/** One line of kubeadm's own, which KubeKey also passes on. */
export function readKubeadmLine(message: string): Said | undefined {
  const [, severity, check] = CHECK.exec(message) ?? [];
  if (check) return { level: severity === "ERROR" ? "error" : "warning", message, phase: check };
  const failedPhase = FAILED_PHASE.exec(message)?.[1];
  if (failedPhase) return { level: "error", message, phase: failedPhase };
  const phase = PHASE.exec(message)?.[1];
  if (phase === undefined) return EPILOGUE.test(message) ? { level: "info", message } : undefined;
  if (/\] (?:WARNING|Warning)/.test(message)) return { level: "warning", message, phase };
  return { level: TROUBLE.test(message) ? "error" : "info", message, phase };
}

export const kubeadm = rowFormat(readKubeadmLine, (messages) => ({ format: "kubeadm", messages }));
