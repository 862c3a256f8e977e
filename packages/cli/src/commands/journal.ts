import { chooseJournal, journalsOf, onHost, table, textOf } from "@ksbundle/browse";
import { TAIL, withHost } from "../browse/flags.ts";
import { browse } from "../browse/read.ts";
import { show, showTable } from "../browse/show.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";

export const journalCommand = command(
  "journal [unit]",
  say("Print a unit's journal from a bundle, or list the journals", "显示诊断包中某个服务的日志，或列出所有服务日志"),
  (yargs) =>
    withHost(yargs)
      .positional("unit", {
        type: "string",
        describe: say("A unit, such as kubelet, or kernel", "服务名，如 kubelet；内核日志为 kernel"),
      })
      .option("tail", TAIL)
      .example("$0 journal etcd --host master1 --tail 50 --bundle bundle.tgz", "")
      .epilogue(say("Secrets are masked.", "敏感信息已遮盖。")),
  async (flags) => {
    const browser = await browse(flags, "files");
    const { snapshot, files } = browser;
    const { unit, host, tail } = flags;
    if (unit === undefined) {
      const text = table(onHost(journalsOf(snapshot, files), host, snapshot), {
        [say("HOST", "主机")]: (journal) => journal.host,
        [say("UNIT", "服务")]: (journal) => journal.unit,
        [say("FILE", "文件")]: ({ file, startLine }) => `${file.name}${startLine > 1 ? `:${startLine}` : ""}`,
      });
      return showTable(text, say("This bundle has no journals.", "此诊断包中没有服务日志。"));
    }
    const parts = chooseJournal(snapshot, files, { unit, host });
    async function* lines() {
      for (const part of parts) yield* browser.log(part.file, part);
    }
    const warnings =
      parts.length > 1
        ? [
            {
              en: `this journal is in ${parts.length} parts, which follow by their files' names`,
              zh: `此日志分为 ${parts.length} 段，按文件名顺序输出`,
            },
          ]
        : [];
    await show({ text: textOf(lines(), tail), warnings });
  },
);
