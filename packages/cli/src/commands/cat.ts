import { around, chooseFile, onHost, textOf } from "@ksbundle/browse";
import { lineCount, TAIL, withHost } from "../browse/flags.ts";
import { browse } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";
import { single } from "../options.ts";

export const catCommand = command(
  "cat <file>",
  say("Print a file of a bundle, or the lines around a cited one", "显示诊断包中的文件，或被引用行的上下文"),
  (yargs) =>
    withHost(yargs)
      .positional("file", {
        type: "string",
        demandOption: true,
        describe: say(
          "FILE or FILE:LINE. The end of a path is enough, and so is a file's path on its host",
          "FILE 或 FILE:LINE；可以只写路径的结尾，或文件在主机上的路径",
        ),
      })
      .option("context", {
        ...single(say("Lines to show above and below LINE", "LINE 前后各显示的行数")),
        alias: "C",
        coerce: lineCount("--context"),
        default: "20",
      })
      .option("tail", TAIL)
      .example("$0 cat /etc/haproxy/haproxy.cfg --host master1 --bundle bundle.tgz", "")
      .example("$0 cat journal/etcd.log:1207 --bundle bundle.tgz", "")
      .epilogue(say("Secrets are masked.", "敏感信息已遮盖。")),
  async (flags) => {
    const [, path = flags.file, line] = /^(.+):([1-9]\d*)$/.exec(flags.file) ?? [];
    const browser = await browse(flags, "files");
    const lines = browser.lines(chooseFile(onHost(browser.files, flags.host, browser.snapshot), path));
    await show({ text: textOf(line ? around(lines, Number(line), flags.context) : lines, flags.tail), warnings: [] });
  },
);
