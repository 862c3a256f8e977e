import type { Cluster, Detection, Detector } from "@ksbundle/matcher";
import { blameBackend } from "./backend.ts";

const blameMinio = blameBackend("kubesphere.minio-install-failed", "kubesphere-system", ["minio"]);

export const detect: Detector = (cluster, matchesOf) => [
  ...failedDeployment(cluster, matchesOf("kubesphere.installer-task-failed").length > 0),
  ...blameMinio(cluster, matchesOf),
];

export const detectorDecides = true;

/** The installer ignores this failure only to print its advice and abort, and a paste may end before that. */
function failedDeployment(cluster: Cluster, installerStopped: boolean): Detection[] {
  const of = cluster.documents("ansible").at(-1);
  const span = of?.failures.at(-1);
  if (!of || !span || (span.ignored ? of.recap : !installerStopped)) return [];
  const deploysMinio = /Deploy(?:ing)? minio|upgrade --install ks-minio/.test(
    `${span.task ?? ""} ${span.command ?? ""}`,
  );
  return deploysMinio ? [{ confidence: "likely", cite: [{ of, span }] }] : [];
}
