import { onHost, table } from "@ksbundle/browse";
import { withHost } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { showTable } from "../browse/show.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";

export const filesCommand = command(
  "files",
  say("List a bundle's text files", "列出诊断包中的文本文件"),
  (yargs) => withHost(yargs).example("$0 files --host master1 --bundle bundle.tgz", ""),
  async (flags) => {
    const { snapshot, files } = await survey(flags, "files");
    const text = table(onHost(files, flags.host, snapshot), {
      [say("HOST", "主机")]: (file) => file.host,
      [say("BYTES", "字节数")]: (file) => file.size,
      [say("FILE", "文件")]: (file) => file.name,
    });
    await showTable(text, say("This bundle has no text files.", "此诊断包中没有文本文件。"));
  },
);
