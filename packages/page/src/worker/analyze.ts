import { analyzeInputs, loadPacks } from "@ksbundle/analyzer";
import type { Language } from "@ksbundle/matcher";
import { renderHtml, renderMarkdown, toJson } from "@ksbundle/report";
import { wordsOfError, type Localized } from "@ksbundle/text";
import type { FileSource, OnProgress, Source } from "../protocol.ts";
import { Opener } from "./open-source.ts";
import { reportName } from "./paper-name.ts";

/** A report or a comparison, in each form in which it can be saved. */
export interface Paper {
  /** Without an extension. */
  name: string;
  html: string;
  md: string;
  json: string;
  /** What the packs say that their authors cannot have meant. */
  slips: Localized[];
}

/** What an analysis takes beside its inputs. */
export interface Settings {
  packs: FileSource[];
  language: Language;
}

export async function analyze(request: Settings & { sources: Source[] }, onProgress: OnProgress): Promise<Paper> {
  const opener = new Opener(request.sources, onProgress);
  const { options, slips } = await prepare(request, opener);
  const report = await analyzeInputs(request.sources.map(opener.open), options);
  opener.throwIfGone();
  return {
    name: reportName(report, new Date()),
    html: await renderHtml(report),
    md: await renderMarkdown(report),
    json: `${toJson(report)}\n`,
    slips,
  };
}

export async function prepare({ packs, language }: Settings, { onProgress }: Opener) {
  const files = packs.map(async ({ name, content }) => ({ name, bytes: new Uint8Array(await content.arrayBuffer()) }));
  const slips: Localized[] = [];
  const signatures = await loadPacks(await Promise.all(files), (slip) => slips.push(wordsOfError(slip)));
  return { options: { language, signatures, onProgress }, slips };
}
