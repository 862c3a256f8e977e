import { compare as compareSurveys, survey } from "@ksbundle/analyzer";
import { renderDiffHtml, renderDiffMarkdown, toJson } from "@ksbundle/report";
import type { OnProgress, Source } from "../protocol.ts";
import { prepare, type Paper, type Settings } from "./analyze.ts";
import { Opener } from "./open-source.ts";
import { comparisonName } from "./paper-name.ts";

export async function compare(
  request: Settings & { before: Source[]; after: Source[] },
  onProgress: OnProgress,
): Promise<Paper> {
  const opener = new Opener([...request.before, ...request.after], onProgress);
  const { options, slips } = await prepare(request, opener);
  const before = await survey(request.before.map(opener.open), options);
  const after = await survey(request.after.map(opener.open), options);
  opener.throwIfGone();
  const diff = compareSurveys(before, after);
  return {
    name: comparisonName(before.report, after.report, new Date()),
    html: await renderDiffHtml(diff),
    md: await renderDiffMarkdown(diff),
    json: `${toJson(diff)}\n`,
    slips,
  };
}
