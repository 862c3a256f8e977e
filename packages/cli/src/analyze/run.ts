import { analyzeInputs, type AnalyzeOptions } from "@ksbundle/analyzer";
import {
  checkOutput,
  checkStandardOutput,
  openInputs,
  readPacks,
  watchPipes,
  withoutMembers,
  type Output,
} from "@ksbundle/analyzer/node";
import type { BundleInput } from "@ksbundle/bundle";
import type { Report } from "@ksbundle/matcher";
import { isReport, renderHtml, renderMarkdown, renderText, toJson, type TextOptions } from "@ksbundle/report";
import { EXIT } from "../exit-codes.ts";
import { requireSignatures, withBuiltins } from "../known-signatures.ts";
import { LANGUAGE } from "../language.ts";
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
  cluster?: string;
  output?: string;
  signatures?: string[];
  ignore?: string[];
  brief?: boolean;
  verbose?: boolean;
}

/** What an analysis comes to: the report that gives the exit code, and the text to write. */
export interface Outcome {
  report: Report;
  render: (format: Format, options: TextOptions) => Promise<string>;
}

export async function runAnalysis(flags: AnalyzeFlags): Promise<void> {
  await runGuarded(flags, [flags.input], async ([inputs = []], options) => {
    const report = await analyzeInputs(inputs, options);
    return { report, render: (format, options) => render(report, format, options) };
  });
}

/** Opens each set of inputs, keeps the output away from all of them, and writes what `work` makes of them. */
export async function runGuarded(
  flags: Omit<AnalyzeFlags, "input">,
  typedInputs: readonly string[][],
  work: (inputs: BundleInput[][], options: AnalyzeOptions) => Promise<Outcome>,
): Promise<void> {
  const inputs = typedInputs.map((paths) => paths.map(typedPath));
  const output = await checkedOutput(typedPath(flags.output ?? "-"), [...inputs.flat(), ...(flags.signatures ?? [])]);
  const options = await analyzeOptionsOf(flags);
  const pipes = await watchPipes(output);
  const opened: BundleInput[][] = [];
  for (const paths of inputs)
    opened.push((await openInputs(paths)).map((input) => pipes.watched(withoutMembers(input, output?.members ?? []))));
  const outcome = await withProgress((onProgress) => work(opened, { ...options, onProgress }));
  const { report } = outcome;
  pipes.check();
  process.exitCode = exitCodeOf(report, flags.failOn);

  const onTerminal = output === undefined && process.stdout.isTTY;
  const text = await outcome.render(flags.format, {
    brief: flags.brief,
    verbose: flags.verbose,
    colour: onTerminal && usesColour(),
    width: onTerminal ? process.stdout.columns : undefined,
  });
  await (output === undefined ? print(text) : save(output, text));
  const isShown = output === undefined && flags.format === "text";
  if (!isShown && report.coverage.inconclusive) warn(report.coverage.inconclusive);
}

export async function analyzeOptionsOf(flags: Omit<AnalyzeFlags, "input" | "format">): Promise<AnalyzeOptions> {
  const signatures = await readPacks(flags.signatures ?? [], ({ localized }) => {
    warn(localized[LANGUAGE]);
  });
  for (const rule of flags.ignore ?? []) requireSignatures(rule.replace(/:.*/s, ""), withBuiltins(signatures));
  return {
    language: LANGUAGE,
    signatures,
    ignore: flags.ignore,
    cluster: flags.cluster,
    limits: limitsOf(flags),
  };
}

/** Nothing for standard output. */
export async function checkedOutput(name: string, inputs: readonly string[]): Promise<Output | undefined> {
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
