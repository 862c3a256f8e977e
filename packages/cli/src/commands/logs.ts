import { chooseLog, textOf } from "@ksbundle/browse";
import { TAIL, withNamespace } from "../browse/flags.ts";
import { browse } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { UsageError } from "../exit-codes.ts";
import { single } from "../options.ts";

export const logsCommand = command(
  "logs <pod>",
  "Print a container's log from a bundle",
  (yargs) =>
    withNamespace(yargs)
      .positional("pod", { type: "string", demandOption: true, describe: "NAME or pod/NAME" })
      .option("container", { ...single("The container, where the pod has several"), alias: "c" })
      .option("previous", { alias: "p", type: "boolean", describe: "The log of the container's previous run" })
      .option("tail", TAIL)
      .example("$0 logs web-0 -n shop --tail 50 --bundle bundle.tgz", "")
      .example("$0 logs web-0 -n shop -c app --previous --bundle bundle.tgz", "")
      .epilogue("Secrets are masked."),
  async (flags) => {
    const pod = flags.pod.replace(/^(?:pods?|po)\//, "");
    if (pod.includes("/"))
      throw new UsageError(`logs takes a pod's name, not "${pod}"; "ksbundle get pods" lists them`);
    const browser = await browse(flags, "objects");
    const { log, warnings } = chooseLog(browser.snapshot, { ...flags, pod });
    await show({ text: textOf(browser.log(browser.fileAt(log.source), log), flags.tail), warnings });
  },
);
