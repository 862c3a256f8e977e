import type { Argv } from "yargs";
import { withCluster } from "../analysis-flags.ts";
import { UsageError } from "../exit-codes.ts";
import { say } from "../language.ts";
import { withLimits } from "../limit-flags.ts";
import { last, repeatable, single } from "../options.ts";

export const TAIL = { ...single(say("Only this many last lines", "只显示最后这么多行")), coerce: lineCount("--tail") };

export function lineCount(flag: string) {
  return (value: string | string[]): number => {
    const typed = last(value);
    if (/^\d+$/.test(typed)) return Number(typed);
    if (typed === "-1") return Infinity;
    throw new UsageError(say(`${flag} takes a number of lines, not "${typed}"`, `${flag} 应为行数，而不是“${typed}”`));
  };
}

/** The flags of every command that browses. */
export function withBundles<Given>(yargs: Argv<Given>) {
  return withCluster(withLimits(yargs)).option("bundle", {
    ...repeatable(
      say(
        "An archive, a folder or a text file; - is standard input. Repeat it for several",
        "压缩包、目录或文本文件，- 表示标准输入；可重复指定",
      ),
    ),
    demandOption: true,
  });
}

export function withHost<Given>(yargs: Argv<Given>) {
  return withBundles(yargs).option(
    "host",
    single(say("Only this host's, by its name or address", "只看这台主机，用主机名或地址指定")),
  );
}

export function withNamespace<Given>(yargs: Argv<Given>) {
  return withBundles(yargs).option("namespace", {
    ...single(say("The namespace to look in", "要查看的命名空间")),
    alias: "n",
    defaultDescription: '"default"',
  });
}

/** The flags by which `get` and `describe` pick objects. */
export function withSelection<Given>(yargs: Argv<Given>) {
  return withNamespace(yargs)
    .positional("resource", {
      type: "string",
      array: true,
      demandOption: true,
      default: undefined,
      describe: say("KIND[,KIND] [NAME...], KIND/NAME..., or all", "KIND[,KIND] [NAME...]、KIND/NAME... 或 all"),
    })
    .option("all-namespaces", {
      alias: "A",
      type: "boolean",
      describe: say("Look in every namespace", "查看所有命名空间"),
    })
    .option("selector", {
      ...single(say("Labels to match, as in app=web,tier!=cache", "要匹配的标签，如 app=web,tier!=cache")),
      alias: "l",
    });
}
