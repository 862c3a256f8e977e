import { get, parseQuery } from "@ksbundle/browse";
import { withSelection } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";
import { last } from "../options.ts";

const OUTPUTS = ["wide", "json", "yaml", "name"] as const;

export const getCommand = command(
  "get <resource..>",
  say("List a bundle's objects, as kubectl get does", "像 kubectl get 一样列出诊断包中的对象"),
  (yargs) =>
    withSelection(yargs)
      .option("output", {
        alias: "o",
        choices: OUTPUTS,
        requiresArg: true,
        coerce: last<(typeof OUTPUTS)[number]>,
        describe: say("Form of the output", "输出格式"),
      })
      .option("headers", {
        type: "boolean",
        default: true,
        describe: say("Print headings; --no-headers leaves them out", "显示表头；--no-headers 不显示"),
      })
      .example("$0 get pods -A -o wide --bundle bundle.tgz", "")
      .example("$0 get deploy,svc -n shop -l app=web --bundle bundle.tgz", "")
      .example("$0 get node/worker3 -o yaml --bundle bundle.tgz", "")
      .epilogue(
        say("Secrets are masked. Ages count from the time of collection.", "敏感信息已遮盖。AGE 以采集时间为准。"),
      ),
  async (flags) => {
    const query = parseQuery(flags);
    await show(get((await survey(flags, "objects")).snapshot, query, flags));
  },
);
