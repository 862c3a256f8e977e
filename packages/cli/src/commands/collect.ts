import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import script from "@ksbundle/collector/ksbundle-collect.sh";
import { command } from "../command.ts";
import { EXIT, UsageError } from "../exit-codes.ts";
import { last } from "../options.ts";
import { print } from "../output.ts";

const value = (describe: string) => ({ type: "string", requiresArg: true, coerce: last<string>, describe }) as const;

export const collectCommand = command(
  "collect",
  "Pack this host and its cluster into a bundle",
  (yargs) =>
    yargs
      .option("output", value("The .tgz to write"))
      .option("timeout", value("Seconds for one command"))
      .option("deadline", value("Seconds for the whole run"))
      .option("kubeconfig", value("The kubeconfig to use"))
      .option("probe", {
        type: "boolean",
        default: true,
        describe: "Probe each API server; --no-probe leaves that out",
      })
      .option("app-logs", { type: "boolean", describe: "Also take failing pods' logs outside the system namespaces" })
      .option("print", { type: "boolean", describe: "Print the script instead, for a host without Node.js" })
      .example("sudo $0 collect --output master1.tgz", "")
      .example("$0 collect --print > ksbundle-collect.sh", ""),
  async (flags) => {
    if (flags.print) return print(script);
    const values = (["output", "timeout", "deadline", "kubeconfig"] as const).flatMap((name) => {
      const given = flags[name];
      return given === undefined ? [] : [`--${name}`, given];
    });
    process.exitCode = await run([
      ...values,
      ...(flags.probe ? [] : ["--no-probe"]),
      ...(flags.appLogs ? ["--app-logs"] : []),
    ]);
  },
);

async function run(words: string[]): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), "ksbundle-"));
  try {
    const path = join(folder, "ksbundle-collect.sh");
    await writeFile(path, script);
    const child = spawn("sh", [path, ...words], { stdio: "inherit" });
    // The script packs what it has when it is interrupted, so this process must outlive the signal.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
    const [code] = (await once(child, "close").catch(() => {
      throw new UsageError(
        'collecting needs a POSIX shell, and "sh" cannot be started; copy the output of --print to the host',
      );
    })) as [number | null];
    return code === 0 ? EXIT.fine : EXIT.badInput;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
