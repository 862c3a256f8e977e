import type { Argv } from "yargs";
import { withAnalysis } from "../analysis-flags.ts";
import { FORMATS, runAnalysis, THRESHOLDS } from "../analyze/run.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";
import { oneOf, repeatable, single } from "../options.ts";

export const IGNORE = repeatable(
  say("Set a finding aside: a signature's ID, or ID:SUBJECT", "忽略一项问题：故障特征的 ID，或 ID:对象"),
);
export const FAIL_ON = oneOf(
  THRESHOLDS,
  say("The least severity that gives exit code 1", "使退出码为 1 的最低严重级别"),
);

export const analyzeCommand = command(
  "analyze <input..>",
  say("Say what is wrong, what follows, and what to do", "指出故障、其影响和处理办法"),
  (yargs) =>
    withReportFlags(withAnalysis(yargs))
      .example("$0 analyze master1.tgz worker3.tgz", "")
      .example("kubectl describe pod web-0 | $0 analyze -", "")
      .example("$0 analyze bundle.tgz --format html --output report.html", "")
      .epilogue(
        say(
          "Exit codes: 0 nothing found, 1 findings, 2 bad usage or input, 3 inconclusive, 4 a fault in ksbundle.",
          "退出码：0 未发现故障，1 发现故障，2 用法或输入有误，3 无法判断，4 ksbundle 自身出错。",
        ),
      ),
  (flags) => runAnalysis(flags),
);

/** How a report is written, and what in it counts. */
export function withReportFlags<Given>(yargs: Argv<Given>) {
  return yargs
    .option("format", oneOf(FORMATS, say("Form of the report", "报告格式")))
    .option("output", single(say("Write the report to this file", "把报告写入此文件")))
    .option("ignore", IGNORE)
    .option("fail-on", FAIL_ON)
    .option("brief", {
      type: "boolean",
      describe: say("Stop after a line for each problem; JSON stays whole", "每个问题只输出一行；JSON 仍然完整"),
    })
    .option("verbose", {
      type: "boolean",
      describe: say("List every subject, and the advice for effects too", "列出全部对象，并给出连带问题的处理建议"),
    });
}
