import { analyzeInputs } from "@ksbundle/analyzer";
import { openInputs, readPacks } from "@ksbundle/analyzer/node";
import { timeline } from "@ksbundle/browse";
import { withAnalysis } from "../analysis-flags.ts";
import { reportGaps } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { LANGUAGE, say } from "../language.ts";
import { limitsOf } from "../limit-flags.ts";
import { oneOf, typedPath } from "../options.ts";
import { withProgress } from "../progress.ts";

const FORMATS = ["text", "json"] as const;

export const timelineCommand = command(
  "timeline <input..>",
  say(
    "List the events and matched log lines of all hosts in one order",
    "按时间顺序列出所有主机的事件和匹配到的日志行",
  ),
  (yargs) =>
    withAnalysis(yargs)
      .option("format", oneOf(FORMATS, say("Form of the output", "输出格式")))
      .example("$0 timeline master1.tgz master2.tgz worker3.tgz", "")
      .example("$0 timeline bundle.tgz --format json", "")
      .epilogue(
        say(
          "Secrets are masked. Times are in UTC; * marks one whose zone or year is assumed.",
          "敏感信息已遮盖。时间为 UTC；* 表示时区或年份是推定的。",
        ),
      ),
  async (flags) => {
    const signatures = await readPacks(flags.signatures ?? []);
    const options = {
      cluster: flags.cluster,
      limits: limitsOf(flags),
      language: LANGUAGE,
      signatures,
      timelineEntries: Infinity,
    };
    const inputs = await openInputs(flags.input.map(typedPath));
    const report = await withProgress((onProgress) => analyzeInputs(inputs, { ...options, onProgress }));
    reportGaps(report.coverage.gaps);
    await show(timeline(report, flags.format));
  },
);
