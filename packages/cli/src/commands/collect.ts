import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Writable } from "node:stream";
import script from "@ksbundle/collector/ksbundle-collect.generated.sh";
import { command } from "../command.ts";
import { EXIT, UsageError } from "../exit-codes.ts";
import { LANGUAGE, say } from "../language.ts";
import { repeatable, single } from "../options.ts";
import { ENDING_SIGNALS, print } from "../output.ts";

const VALUE_FLAGS = ["output", "hosts", "namespace", "host-timeout", "timeout", "deadline", "kubeconfig"] as const;

export const collectCommand = command(
  "collect",
  say("Pack this host and its cluster into a bundle", "把本机及其集群的信息采集为诊断包"),
  (yargs) =>
    yargs
      .option("output", {
        ...single(say("The .tgz to write", "要写入的 .tgz 文件")),
        defaultDescription: "ksbundle-HOST-TIME.tgz",
      })
      .option(
        "hosts",
        repeatable(
          say(
            "Also collect these hosts over your own ssh: A,B, or auto",
            "通过你自己的 ssh 一并采集这些主机：A,B 或 auto",
          ),
        ),
      )
      .option(
        "namespace",
        repeatable(
          say(
            "Gather this namespace in depth, with the logs of all its pods",
            "深入采集此命名空间，包括其中所有 Pod 的日志",
          ),
        ),
      )
      .option("host-timeout", {
        ...single(say("Time limit of each other host, in seconds", "其他每台主机的时限（秒）")),
        defaultDescription: "360",
      })
      .option("timeout", {
        ...single(say("Time limit of one command, in seconds", "单条命令的时限（秒）")),
        defaultDescription: "30",
      })
      .option("deadline", {
        ...single(say("Time limit of the whole run, in seconds", "整次采集的时限（秒）")),
        defaultDescription: "600",
      })
      .option(
        "kubeconfig",
        single(
          say(
            "The kubeconfig, if not $KUBECONFIG, ~/.kube/config or admin.conf",
            "kubeconfig 文件；默认用 $KUBECONFIG、~/.kube/config 或 admin.conf",
          ),
        ),
      )
      .option("probe", {
        type: "boolean",
        default: true,
        describe: say(
          "Ask the other API servers and etcd members too; --no-probe leaves that out",
          "同时探测其他 API Server 和 etcd 成员；--no-probe 不探测",
        ),
      })
      .option("app-logs", {
        type: "boolean",
        describe: say(
          "Also take failing pods' logs outside the system namespaces",
          "也采集系统命名空间之外故障 Pod 的日志",
        ),
      })
      .option("print", {
        type: "boolean",
        describe: say(
          "Print the script instead, for a host without Node.js",
          "只输出采集脚本，供没有 Node.js 的主机使用",
        ),
      })
      .example("sudo $0 collect --output master1.tgz", "")
      .example("$0 collect --print > ksbundle-collect.sh", "")
      .epilogue(
        say(
          "Run it as root, on a master first. It only reads, and masks secrets.",
          "请以 root 身份运行，先在 master 上采集。它只读取信息，并遮盖敏感内容。",
        ),
      ),
  async (flags) => {
    if (flags.print) return print(script);
    const values = VALUE_FLAGS.flatMap((name) => [flags[name] ?? []].flat().flatMap((value) => [`--${name}`, value]));
    process.exitCode = await runScript([
      ...values,
      "--lang",
      LANGUAGE,
      ...(flags.probe ? [] : ["--no-probe"]),
      ...(flags.appLogs ? ["--app-logs"] : []),
    ]);
  },
);

/** The shell reads the script from a pipe, because a sick host may have no room for it in /tmp. */
async function runScript(words: string[]): Promise<number> {
  // With --hosts it reads a second copy, to send to them.
  const sendsItself = words.includes("--hosts");
  const child = spawn("sh", ["-s", "--", ...words], {
    stdio: ["pipe", "inherit", "inherit", sendsItself ? "pipe" : "ignore"],
    env: { ...process.env, KSBUNDLE_SCRIPT_FD: "3" },
  });
  for (const pipe of [child.stdin, child.stdio[3] as Writable | null]) pipe?.on("error", () => undefined).end(script);
  // The script packs what it has when it is interrupted, so this process must outlive the signal.
  for (const signal of ENDING_SIGNALS) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, "close").catch(() => {
    throw new UsageError(
      say(
        'collecting needs a POSIX shell, and "sh" cannot be started; copy the output of --print to the host',
        "采集需要 POSIX shell，但无法启动 sh；请把 --print 的输出拷贝到主机上运行",
      ),
    );
  })) as [number | null];
  return code === 0 ? EXIT.fine : EXIT.badInput;
}
