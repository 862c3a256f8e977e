import { inert, inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import { viewFinding } from "./findings.ts";
import { viewSections } from "./sections.ts";
import type { View } from "./types.ts";
import { viewVerdict } from "./verdict.ts";

export const QUOTES_SHOWN = 3;
const INPUTS_SHOWN = 6;

export function viewReport(context: Context): View {
  const { report, words } = context;
  const { inputs, formats, collect } = report.coverage;
  const names = inputs.map(({ name, files }) =>
    files > 1 ? words.aside(context.inputName(name), words.files(files)) : context.inputName(name),
  );
  return {
    inputs: context.sentence(names, INPUTS_SHOWN),
    versions: viewVersions(context),
    provenance: viewProvenance(context),
    verdict: viewVerdict(context),
    isBlank: report.verdict === "inconclusive" && Object.keys(formats).every((format) => format === "loose"),
    findings: report.findings.map((finding) => viewFinding(finding, context)),
    sections: viewSections(context),
    collect: collect && {
      title: words.collect.title,
      how: words.collect.how(collect.host && inertLine(collect.host)),
      command: inert(collect.command),
    },
  };
}

function viewProvenance({ report: { collectedAt, cluster, ksbundleVersion }, words, clock }: Context): string[] {
  return [
    collectedAt && words.collected(clock.format(collectedAt)),
    cluster.id && words.clusterId(cluster.id),
    ksbundleVersion && `ksbundle ${ksbundleVersion}`,
  ].flatMap((fact) => (fact ? inertLine(fact) : []));
}

function viewVersions({ report }: Context): string[] {
  const { kubernetes, kubectl, kubesphere, etcd, runtime } = report.cluster.versions;
  return [
    kubernetes && `Kubernetes ${kubernetes}`,
    kubectl !== kubernetes && kubectl && `kubectl ${kubectl}`,
    kubesphere && `KubeSphere ${kubesphere}`,
    etcd && `etcd ${etcd}`,
    runtime?.replace("://", " "),
  ].flatMap((version) => (version ? inertLine(version) : []));
}
