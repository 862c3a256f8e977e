import { inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import { viewFinding } from "./findings.ts";
import { viewSections } from "./sections.ts";
import type { View } from "./types.ts";
import { viewVerdict } from "./verdict.ts";

export const QUOTES_SHOWN = 3;
const INPUTS_SHOWN = 6;

export function viewReport(context: Context): View {
  const { report, words } = context;
  const { inputs, formats } = report.coverage;
  const names = inputs.map(({ name, files }) =>
    files > 1 ? words.aside(context.inputName(name), words.files(files)) : context.inputName(name),
  );
  return {
    inputs: context.sentence(names, INPUTS_SHOWN),
    versions: viewVersions(context),
    verdict: viewVerdict(context),
    isBlank: report.verdict === "inconclusive" && Object.keys(formats).every((format) => format === "loose"),
    findings: report.findings.map((finding) => viewFinding(finding, context)),
    sections: viewSections(context),
  };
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
