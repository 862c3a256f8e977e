import type { Argv } from "yargs";
import { withAnalysis } from "../analysis-flags.ts";
import { FORMATS, runAnalysis, THRESHOLDS } from "../analyze/run.ts";
import { command } from "../command.ts";
import { oneOf, repeatable, single } from "../options.ts";

export const analyzeCommand = command(
  "analyze <input..>",
  "Say what is wrong, what follows, and what to do",
  (yargs) =>
    withReportFlags(withAnalysis(yargs))
      .example("$0 analyze master1.tgz worker3.tgz", "")
      .example("kubectl describe pod web-0 | $0 analyze -", "")
      .example("$0 analyze bundle.tgz --format html --output report.html", "")
      .epilogue(
        "Exit codes: 0 nothing found, 1 findings, 2 bad usage or input, 3 inconclusive, 4 a fault in ksbundle.",
      ),
  (flags) => runAnalysis(flags),
);

/** How a report is written, and what in it counts. */
export function withReportFlags<Given>(yargs: Argv<Given>) {
  return yargs
    .option("format", oneOf(FORMATS, "Form of the report"))
    .option("output", single("Write the report to this file"))
    .option("ignore", repeatable("Set a finding aside: a signature's ID, or ID:SUBJECT"))
    .option("fail-on", oneOf(THRESHOLDS, "The least severity that gives exit code 1"))
    .option("brief", { type: "boolean", describe: "Stop after a line for each problem; JSON stays whole" })
    .option("verbose", { type: "boolean", describe: "List every subject, and the advice for effects too" });
}
