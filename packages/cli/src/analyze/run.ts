import { analyze, readPacks } from "@ksbundle/analyzer/node";
import type { Language, Report } from "@ksbundle/matcher";
import { renderHtml, renderMarkdown, renderText, type TextOptions } from "@ksbundle/report";
import { languageOf } from "../analysis-flags.ts";
import { EXIT } from "../exit-codes.ts";
import { requireSignatures, withBuiltins } from "../known-signatures.ts";
import { limitsOf, type LimitFlags } from "../limit-flags.ts";
import { typedPath } from "../options.ts";
import { print, refuseOverwriting, save, toJson, usesColour, warn } from "../output.ts";
import { withProgress } from "../progress.ts";

export const FORMATS = ["text", "json", "markdown", "html"] as const;
export const THRESHOLDS = ["warning", "critical", "never"] as const;
type Format = (typeof FORMATS)[number];
type Threshold = (typeof THRESHOLDS)[number];

export interface AnalyzeFlags extends LimitFlags {
  input: string[];
  format: Format;
  failOn: Threshold;
  lang?: Language;
  output?: string;
  signatures?: string[];
  ignore?: string[];
  verbose?: boolean;
}

export async function runAnalysis(flags: AnalyzeFlags): Promise<void> {
  const inputs = flags.input.map(typedPath);
  const output = flags.output === undefined || typedPath(flags.output) === "-" ? undefined : flags.output;
  if (output !== undefined) await refuseOverwriting(output, inputs);
  const signatures = await readPacks(flags.signatures ?? []);
  for (const rule of flags.ignore ?? []) requireSignatures(rule.replace(/:.*/s, ""), withBuiltins(signatures));

  const options = { language: languageOf(flags), signatures, ignore: flags.ignore, limits: limitsOf(flags) };
  const report = await withProgress((onProgress) => analyze(inputs, { ...options, onProgress }));
  process.exitCode = exitCodeOf(report, flags.failOn);

  const onTerminal = output === undefined && process.stdout.isTTY;
  const text = await render(report, flags.format, {
    verbose: flags.verbose,
    colour: onTerminal && usesColour(),
    width: onTerminal ? process.stdout.columns : undefined,
  });
  await (output === undefined ? print(text) : save(output, text));
  const isShown = output === undefined && flags.format === "text";
  if (!isShown && report.coverage.inconclusive) warn(report.coverage.inconclusive);
}

async function render(report: Report, format: Format, textOptions: TextOptions): Promise<string> {
  switch (format) {
    case "text":
      return renderText(report, textOptions);
    case "json":
      return `${toJson(report)}\n`;
    case "markdown":
      return renderMarkdown(report);
    case "html":
      return renderHtml(report);
  }
}

function exitCodeOf({ verdict, findings }: Report, threshold: Threshold): number {
  if (verdict === "inconclusive") return EXIT.inconclusive;
  const fails = findings.some(({ severity }) => threshold === "warning" || severity === threshold);
  return fails ? EXIT.findings : EXIT.fine;
}
