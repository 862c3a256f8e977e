import { checkStandardOutput } from "@ksbundle/analyzer/node";
import yargs, { type Argv } from "yargs";
import { COMMANDS } from "./commands/index.ts";
import { UsageError } from "./exit-codes.ts";
import { LANGUAGE, say, withLanguage } from "./language.ts";
import { protectDashes, typedPath } from "./options.ts";
import { YARGS_IN_CHINESE } from "./yargs-words.ts";

declare const KSBUNDLE_VERSION: string;

/** The arguments that name what a command reads. */
const INPUTS = ["input", "bundle", "before", "after", "signatures", "path", "kubeconfig", "report", "pseudonyms"];

/** Runs any command line. */
export async function runProgram(words: readonly string[]): Promise<void> {
  const program = withLanguage(yargs(protectDashes(words)))
    .scriptName("ksbundle")
    .usage(
      say(
        "Diagnoses a Kubernetes or KubeSphere cluster offline, from a bundle or pasted output.\n\nUsage: $0 <command> [options]",
        "根据诊断包或粘贴的输出，离线诊断 Kubernetes 或 KubeSphere 集群。\n\n用法：$0 <命令> [选项]",
      ),
    )
    .locale("en")
    .updateStrings(LANGUAGE === "zh" ? YARGS_IN_CHINESE : {})
    .parserConfiguration({ "dot-notation": false, "parse-numbers": false, "parse-positional-numbers": false })
    .version(KSBUNDLE_VERSION)
    .alias("help", "h")
    .demandCommand(1, say("no command was given", "没有指定命令"))
    .recommendCommands()
    .strict()
    .middleware((flags) =>
      checkStandardOutput(
        INPUTS.flatMap((name) => flags[name] ?? [])
          .map(String)
          .map(typedPath),
      ),
    )
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .fail((message: string | null, error: Error | undefined) => {
      throw (
        error ??
        new UsageError(
          `${(message ?? "").replace(/^Not enough non-option arguments.*/, "an argument is missing")}${say(" (see --help)", "（见 --help）")}`,
        )
      );
    });

  await COMMANDS.reduce<Argv>((built, add) => add(built), program)
    .example("$0 analyze bundle.tgz", say("Diagnose a bundle", "分析诊断包"))
    .example("$0 analyze post.txt --lang zh", say("Diagnose pasted text, in Chinese", "分析粘贴的文本，用中文输出"))
    .parseAsync();
}
