import { analyzeInputs } from "@ksbundle/analyzer";
import { openInputs, readPacks } from "@ksbundle/analyzer/node";
import { timeline } from "@ksbundle/browse";
import { languageOf, withAnalysis } from "../analysis-flags.ts";
import { reportGaps } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { limitsOf } from "../limit-flags.ts";
import { oneOf, typedPath } from "../options.ts";
import { withProgress } from "../progress.ts";

const FORMATS = ["text", "json"] as const;

export const timelineCommand = command(
  "timeline <input..>",
  "List the events and matched log lines of all hosts in one order",
  (yargs) =>
    withAnalysis(yargs)
      .option("format", oneOf(FORMATS, "Form of the output"))
      .example("$0 timeline master1.tgz master2.tgz worker3.tgz", "")
      .example("$0 timeline bundle.tgz --format json", "")
      .epilogue("Secrets are masked. Times are in UTC; * marks one whose zone or year is assumed."),
  async (flags) => {
    const signatures = await readPacks(flags.signatures ?? []);
    const options = {
      cluster: flags.cluster,
      limits: limitsOf(flags),
      language: languageOf(flags),
      signatures,
      timelineEntries: Infinity,
    };
    const inputs = await openInputs(flags.input.map(typedPath));
    const report = await withProgress((onProgress) => analyzeInputs(inputs, { ...options, onProgress }));
    reportGaps(report.coverage.gaps);
    await show(timeline(report, flags.format));
  },
);
