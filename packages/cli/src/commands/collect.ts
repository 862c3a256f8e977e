import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Writable } from "node:stream";
import script from "@ksbundle/collector/ksbundle-collect.generated.sh";
import { command } from "../command.ts";
import { EXIT, UsageError } from "../exit-codes.ts";
import { repeatable, single } from "../options.ts";
import { ENDING_SIGNALS, print } from "../output.ts";

const VALUE_FLAGS = [
  "output",
  "hosts",
  "namespace",
  "host-timeout",
  "lang",
  "timeout",
  "deadline",
  "kubeconfig",
] as const;

export const collectCommand = command(
  "collect",
  "Pack this host and its cluster into a bundle",
  (yargs) =>
    yargs
      .option("output", { ...single("The .tgz to write"), defaultDescription: "ksbundle-HOST-TIME.tgz" })
      .option("hosts", repeatable("Also collect these hosts over your own ssh: A,B, or auto"))
      .option("namespace", repeatable("Gather this namespace in depth, with the logs of all its pods"))
      .option("host-timeout", { ...single("Time limit of each other host, in seconds"), defaultDescription: "360" })
      .option("lang", single("The language of the messages: zh or en"))
      .option("timeout", { ...single("Time limit of one command, in seconds"), defaultDescription: "30" })
      .option("deadline", { ...single("Time limit of the whole run, in seconds"), defaultDescription: "600" })
      .option("kubeconfig", single("The kubeconfig, if not $KUBECONFIG, ~/.kube/config or admin.conf"))
      .option("probe", {
        type: "boolean",
        default: true,
        describe: "Ask the other API servers and etcd members too; --no-probe leaves that out",
      })
      .option("app-logs", { type: "boolean", describe: "Also take failing pods' logs outside the system namespaces" })
      .option("print", { type: "boolean", describe: "Print the script instead, for a host without Node.js" })
      .example("sudo $0 collect --output master1.tgz", "")
      .example("$0 collect --print > ksbundle-collect.sh", "")
      .epilogue("Run it as root, on a master first. It only reads, and masks secrets."),
  async (flags) => {
    if (flags.print) return print(script);
    const values = VALUE_FLAGS.flatMap((name) => [flags[name] ?? []].flat().flatMap((value) => [`--${name}`, value]));
    process.exitCode = await runScript([
      ...values,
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
      'collecting needs a POSIX shell, and "sh" cannot be started; copy the output of --print to the host',
    );
  })) as [number | null];
  return code === 0 ? EXIT.fine : EXIT.badInput;
}
