import { checkStandardOutput } from "@ksbundle/analyzer/node";
import yargs from "yargs";
import { COMMANDS } from "./commands/index.ts";
import { UsageError } from "./exit-codes.ts";
import { protectDashes, typedPath } from "./options.ts";

declare const KSBUNDLE_VERSION: string;

/** The arguments that name what a command reads. */
const INPUTS = ["input", "bundle", "before", "after", "signatures", "path", "kubeconfig", "report", "pseudonyms"];

/** Runs any command line. */
export async function runProgram(words: readonly string[]): Promise<void> {
  const program = yargs(protectDashes(words))
    .scriptName("ksbundle")
    .usage(
      "Diagnoses a Kubernetes or KubeSphere cluster offline, from a bundle or pasted output.\n\nUsage: $0 <command> [options]",
    )
    .locale("en")
    .parserConfiguration({ "dot-notation": false, "parse-numbers": false, "parse-positional-numbers": false })
    .version(KSBUNDLE_VERSION)
    .alias("help", "h")
    .demandCommand(1, "no command was given")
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
          `${(message ?? "").replace(/^Not enough non-option arguments.*/, "an argument is missing")} (see --help)`,
        )
      );
    });

  await COMMANDS.reduce((built, add) => add(built), program)
    .example("$0 analyze bundle.tgz", "Diagnose a bundle")
    .example("$0 analyze post.txt --lang zh", "Diagnose pasted text, in Chinese")
    .parseAsync();
}
