import { compare, survey } from "@ksbundle/analyzer";
import { BundleError } from "@ksbundle/bundle";
import { renderDiffHtml, renderDiffMarkdown, renderDiffText, toJson } from "@ksbundle/report";
import { withReading } from "../analysis-flags.ts";
import { runGuarded } from "../analyze/run.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";
import { typedPath } from "../options.ts";
import { withReportFlags } from "./analyze.ts";

export const diffCommand = command(
  "diff <before> <after>",
  say(
    "Say what is fixed, still there and new, and what changed in the cluster",
    "指出已修复、仍存在和新出现的问题，以及集群的变化",
  ),
  (yargs) =>
    withReportFlags(withReading(yargs))
      .positional("before", {
        type: "string",
        demandOption: true,
        describe: say(
          "The earlier archive or text file, or a folder of several hosts' bundles",
          "较早的压缩包或文本文件，或存放多台主机诊断包的目录",
        ),
      })
      .positional("after", {
        type: "string",
        demandOption: true,
        describe: say("The later one; - is standard input", "较晚的输入；- 表示标准输入"),
      })
      .example("$0 diff monday.tgz tuesday.tgz", "")
      .example("$0 diff monday/ tuesday/ --format html --output diff.html", "")
      .epilogue(say("The exit code is that of analyzing AFTER.", "退出码与分析较晚的输入时相同。")),
  async (flags) => {
    if ([flags.before, flags.after].every((path) => typedPath(path) === "-"))
      throw new BundleError("-", { en: "can be only one of the two inputs", zh: "只能作为两个输入中的一个" });
    await runGuarded(flags, [[flags.before], [flags.after]], async ([first = [], second = []], options) => {
      const [before, after] = [await survey(first, options), await survey(second, options)];
      const diff = compare(before, after);
      return {
        report: after.report,
        async render(format, textOptions) {
          if (format === "text") return renderDiffText(diff, textOptions);
          if (format === "json") return `${toJson(diff)}\n`;
          return (format === "markdown" ? renderDiffMarkdown : renderDiffHtml)(diff, textOptions);
        },
      };
    });
  },
);
