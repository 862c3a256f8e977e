import type { Argv } from "yargs";
import { say } from "./language.ts";
import { withLimits } from "./limit-flags.ts";
import { repeatable, single } from "./options.ts";

/** What every command that analyzes takes. */
export function withAnalysis<Given>(yargs: Argv<Given>) {
  return withReading(yargs).positional("input", {
    type: "string",
    array: true,
    demandOption: true,
    default: undefined,
    describe: say(
      "Archives, folders or text files of one cluster; - is standard input",
      "同一集群的压缩包、目录或文本文件；- 表示标准输入",
    ),
  });
}

export function withReading<Given>(yargs: Argv<Given>) {
  return withCluster(withLimits(withSignatures(yargs)));
}

export function withCluster<Given>(yargs: Argv<Given>) {
  return yargs.option(
    "cluster",
    single(
      say(
        "The member to read of a KubeKey dump of several clusters, if not the host cluster",
        "KubeKey 多集群转储中要读取的成员集群；默认为 host 集群",
      ),
    ),
  );
}

export function withSignatures<Given>(yargs: Argv<Given>) {
  return yargs.option(
    "signatures",
    repeatable(
      say("Add your own signatures: a YAML file or a folder of them", "加入自定义故障特征：YAML 文件或其所在目录"),
    ),
  );
}
