import { chooseLog, textOf } from "@ksbundle/browse";
import { TAIL, withNamespace } from "../browse/flags.ts";
import { browse } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { UsageError } from "../exit-codes.ts";
import { say } from "../language.ts";
import { single } from "../options.ts";

export const logsCommand = command(
  "logs <pod>",
  say("Print a container's log from a bundle", "显示诊断包中某个容器的日志"),
  (yargs) =>
    withNamespace(yargs)
      .positional("pod", { type: "string", demandOption: true, describe: say("NAME or pod/NAME", "NAME 或 pod/NAME") })
      .option("container", {
        ...single(say("The container, where the pod has several", "容器名，用于有多个容器的 Pod")),
        alias: "c",
      })
      .option("previous", {
        alias: "p",
        type: "boolean",
        describe: say("The log of the container's previous run", "容器上一次运行的日志"),
      })
      .option("tail", TAIL)
      .example("$0 logs web-0 -n shop --tail 50 --bundle bundle.tgz", "")
      .example("$0 logs web-0 -n shop -c app --previous --bundle bundle.tgz", "")
      .epilogue(say("Secrets are masked.", "敏感信息已遮盖。")),
  async (flags) => {
    const pod = flags.pod.replace(/^(?:pods?|po)\//, "");
    if (pod.includes("/"))
      throw new UsageError(
        say(
          `logs takes a pod's name, not "${pod}"; "ksbundle get pods" lists them`,
          `logs 需要 Pod 名称，而不是“${pod}”；可用“ksbundle get pods”查看`,
        ),
      );
    const browser = await browse(flags, "objects");
    const { log, warnings } = chooseLog(browser.snapshot, { ...flags, pod });
    await show({ text: textOf(browser.log(browser.fileAt(log.source), log), flags.tail), warnings });
  },
);
