import { hostsOf, journalsOf, table } from "@ksbundle/browse";
import { withBundles } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { showTable } from "../browse/show.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";

export const hostsCommand = command(
  "hosts",
  say("List the hosts that a bundle has facts from", "列出诊断包中采集过的主机"),
  (yargs) => withBundles(yargs).example("$0 hosts --bundle bundle.tgz", ""),
  async (flags) => {
    const { snapshot, files } = await survey(flags, "files");
    const text = table(hostsOf(snapshot, files), {
      [say("NAME", "名称")]: (host) => host.name,
      [say("ROLE", "角色")]: (host) => host.role,
      [say("COLLECTED", "采集时间")]: (host) => host.collectedAt,
      [say("FILES", "文件数")]: (host) => host.files.length,
      [say("JOURNALS", "服务日志")]: (host) =>
        [...new Set(journalsOf(snapshot, host.files).map(({ unit }) => unit))].join() || undefined,
    });
    await showTable(text, say("This bundle has no host's own facts.", "此诊断包中没有任何主机自身的信息。"));
  },
);
