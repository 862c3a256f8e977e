import { analyze, readPacks } from "@ksbundle/analyzer/node";
import type { Report } from "@ksbundle/matcher";
import { renderHtml, renderMarkdown, renderText, type TextOptions } from "@ksbundle/report";
import { languageOf, withAnalysis } from "../analysis-flags.ts";
import { command } from "../command.ts";
import { EXIT } from "../exit-codes.ts";
import { requireSignatures, withBuiltins } from "../known-signatures.ts";
import { limitsOf } from "../limit-flags.ts";
import { oneOf, repeatable, single, typedPath } from "../options.ts";
import { print, refuseOverwriting, save, toJson, usesColour, warn } from "../output.ts";
import { withProgress } from "../progress.ts";

const FORMATS = ["text", "json", "markdown", "html"] as const;
const THRESHOLDS = ["warning", "critical", "never"] as const;
type Format = (typeof FORMATS)[number];
type Threshold = (typeof THRESHOLDS)[number];

export const analyzeCommand = command(
  "analyze <input..>",
  "Say what is wrong, what follows, and what to do",
  (yargs) =>
    withAnalysis(yargs)
      .option("format", oneOf(FORMATS, "Form of the report"))
      .option("output", single("Write the report to this file"))
      .option("ignore", repeatable("Set a finding aside: a signature's ID, or ID:SUBJECT"))
      .option("fail-on", oneOf(THRESHOLDS, "The least severity that gives exit code 1"))
      .option("verbose", { type: "boolean", describe: "List every subject, and the advice for effects too" })
      .example("$0 analyze master1.tgz worker3.tgz", "")
      .example("kubectl describe pod web-0 | $0 analyze -", "")
      .example("$0 analyze bundle.tgz --format html --output report.html", "")
      .epilogue(
        "Exit codes: 0 nothing found, 1 findings, 2 bad usage or input, 3 inconclusive, 4 a fault in ksbundle.",
      ),
  async (flags) => {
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
  },
);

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
