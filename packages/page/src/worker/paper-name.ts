import type { Report } from "@ksbundle/matcher";

const STEM_LENGTH = 40;

/** What was read, as of when, and what was found: `ksbundle-master2+2-20260323-1027-etcd.quorum-lost-en`. */
export function reportName(report: Report, now: Date): string {
  const { findings, verdict, language } = report;
  return ["ksbundle", inputsOf(report), timeOf(report, now), findings[0]?.signature ?? verdict, language].join("-");
}

/** `ksbundle-diff-site-20260323-1027-to-20260324-0900-en` */
export function comparisonName(before: Report, after: Report, now: Date): string {
  const from = before.collectedAt ? timeOf(before, now) : inputsOf(before);
  return ["ksbundle-diff", inputsOf(after), from, "to", timeOf(after, now), after.language].join("-");
}

/** The collector's own name for a bundle, `ksbundle-master2-20260323-102746.tgz`, gives only its host. */
function inputsOf({ coverage: { inputs } }: Report): string {
  const stem = (inputs[0]?.name ?? "")
    .replace(/(?:\.(?:tar|t?[gx]z|zip|txt|log|json|ya?ml))+$/i, "")
    .replace(/^ksbundle-|-\d{8}-\d{6}$/g, "")
    .replace(/[^\p{L}\p{N}._-]+/gu, "_")
    .slice(0, STEM_LENGTH);
  return inputs.length > 1 ? `${stem}+${inputs.length - 1}` : stem;
}

/** By the host's clock, or for a paste by the reader's. */
function timeOf({ collectedAt }: Report, now: Date): string {
  const time = collectedAt ?? new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return time.slice(0, 16).replace(/[-:]/g, "").replace("T", "-");
}
