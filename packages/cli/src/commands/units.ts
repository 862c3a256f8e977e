import { chooseUnits, table } from "@ksbundle/browse";
import { withHost } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { showTable } from "../browse/show.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";
import { print } from "../output.ts";
import { inertLine } from "@ksbundle/report";

export const unitsCommand = command(
  "units [unit]",
  say("List the hosts' systemd units, or print the status of one", "列出各主机的 systemd 服务，或显示其中一个的状态"),
  (yargs) =>
    withHost(yargs)
      .positional("unit", { type: "string", describe: say("A unit, such as kubelet", "服务名，如 kubelet") })
      .example("$0 units --bundle bundle.tgz", "")
      .example("$0 units etcd --host master1 --bundle bundle.tgz", ""),
  async (flags) => {
    const units = chooseUnits((await survey(flags, "files")).snapshot, flags);
    if (flags.unit !== undefined) {
      return print(
        units.map(({ host, status }) => `${host ? `==> ${inertLine(host)} <==\n` : ""}${status}\n`).join("\n"),
      );
    }
    const text = table(units, {
      [say("HOST", "主机")]: (unit) => unit.host,
      [say("UNIT", "服务")]: (unit) => unit.name,
      [say("LOAD", "加载")]: (unit) => unit.load,
      [say("ACTIVE", "状态")]: (unit) => unit.active,
      [say("SUB", "子状态")]: (unit) => unit.sub,
      [say("FOR", "持续时间")]: (unit) => unit.age,
    });
    await showTable(text, say("This bundle shows no units.", "此诊断包中没有服务状态。"));
  },
);
