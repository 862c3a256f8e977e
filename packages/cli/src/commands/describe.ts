import { describe, parseQuery } from "@ksbundle/browse";
import { withSelection } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";

export const describeCommand = command(
  "describe <resource..>",
  say("Show a bundle's objects with their events", "显示诊断包中的对象及其事件"),
  (yargs) =>
    withSelection(yargs)
      .example("$0 describe pod web-0 -n shop --bundle bundle.tgz", "")
      .example("$0 describe nodes --bundle bundle.tgz", "")
      .epilogue(say("Secrets are masked. The start of a name is enough.", "敏感信息已遮盖。名称可以只写开头。")),
  async (flags) => {
    const query = parseQuery(flags);
    await show(describe((await survey(flags, "objects")).snapshot, query));
  },
);
