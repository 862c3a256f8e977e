import { analyzeInputs } from "@ksbundle/analyzer";
import {
  checkOutput,
  checkStandardOutput,
  openInputs,
  readPacks,
  watchPipes,
  withoutMembers,
  type Output,
} from "@ksbundle/analyzer/node";
import type { Language, Report } from "@ksbundle/matcher";
import { isReport, renderHtml, renderMarkdown, renderText, toJson, type TextOptions } from "@ksbundle/report";
import { languageOf } from "../analysis-flags.ts";
import { EXIT } from "../exit-codes.ts";
import { requireSignatures, withBuiltins } from "../known-signatures.ts";
import { limitsOf, type LimitFlags } from "../limit-flags.ts";
import { typedPath } from "../options.ts";
import { print, save, usesColour, warn } from "../output.ts";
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
  cluster?: string;
  output?: string;
  signatures?: string[];
  ignore?: string[];
  brief?: boolean;
  verbose?: boolean;
}

export async function runAnalysis(flags: AnalyzeFlags): Promise<void> {
  const inputs = flags.input.map(typedPath);
  const output = await checkedOutput(typedPath(flags.output ?? "-"), [...inputs, ...(flags.signatures ?? [])]);
  const signatures = await readPacks(flags.signatures ?? [], ({ message }) => {
    warn(message);
  });
  for (const rule of flags.ignore ?? []) requireSignatures(rule.replace(/:.*/s, ""), withBuiltins(signatures));

  const options = {
    language: languageOf(flags),
    signatures,
    ignore: flags.ignore,
    cluster: flags.cluster,
    limits: limitsOf(flags),
  };
  const pipes = await watchPipes(output);
  const opened = (await openInputs(inputs)).map((input) => pipes.watched(withoutMembers(input, output?.members ?? [])));
  const report = await withProgress((onProgress) => analyzeInputs(opened, { ...options, onProgress }));
  pipes.check();
  process.exitCode = exitCodeOf(report, flags.failOn);

  const onTerminal = output === undefined && process.stdout.isTTY;
  const text = await render(report, flags.format, {
    brief: flags.brief,
    verbose: flags.verbose,
    colour: onTerminal && usesColour(),
    width: onTerminal ? process.stdout.columns : undefined,
  });
  await (output === undefined ? print(text) : save(output, text));
  const isShown = output === undefined && flags.format === "text";
  if (!isShown && report.coverage.inconclusive) warn(report.coverage.inconclusive);
}

/** Nothing for standard output. */
async function checkedOutput(name: string, inputs: readonly string[]): Promise<Output | undefined> {
  if (name === "-") {
    await checkStandardOutput(inputs);
    return undefined;
  }
  const isEarlier = (head: Buffer) => isReport(new TextDecoder().decode(head));
  return checkOutput(name, { inputs, isEarlier });
}

async function render(report: Report, format: Format, options: TextOptions): Promise<string> {
  switch (format) {
    case "text":
      return renderText(report, options);
    case "json":
      return `${toJson(report)}\n`;
    case "markdown":
      return renderMarkdown(report, options);
    case "html":
      return renderHtml(report, options);
  }
}

function exitCodeOf({ verdict, findings }: Report, threshold: Threshold): number {
  if (verdict === "inconclusive") return EXIT.inconclusive;
  const fails = findings.some(({ severity }) => threshold === "warning" || severity === threshold);
  return fails ? EXIT.findings : EXIT.fine;
}
