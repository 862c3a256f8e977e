import { BundleError } from "@ksbundle/bundle";
import { SignatureError } from "@ksbundle/matcher";
import yargs from "yargs";
import { COMMANDS } from "./commands/index.ts";
import { EXIT, UsageError } from "./exit-codes.ts";
import { protectDashes } from "./options.ts";
import { warn } from "./output.ts";

declare const KSBUNDLE_VERSION: string;

function fail(error: unknown): never {
  // yargs wraps what a flag's conversion throws in an error of its own.
  const expected =
    error instanceof UsageError ||
    error instanceof BundleError ||
    error instanceof SignatureError ||
    (error instanceof Error && error.name === "YError");
  if (expected) warn(error.message.replaceAll("\0", ""));
  else
    process.stderr.write(
      `ksbundle: internal fault, please report it\n${error instanceof Error ? (error.stack ?? "") : String(error)}\n`,
    );
  process.exit(expected ? EXIT.badInput : EXIT.internalFault);
}

process.on("uncaughtException", fail);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has what it wanted, as with `| head`.
  if (error.code === "EPIPE") process.exit();
  fail(new UsageError(`standard output cannot be written: ${error.code ?? error.message}`));
});

const program = yargs(protectDashes(process.argv.slice(2)))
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
  .wrap(Math.min(process.stdout.columns || 100, 100))
  .fail((message: string | null, error: Error | undefined) => {
    throw (
      error ??
      new UsageError(
        `${(message ?? "").replace(/^Not enough non-option arguments.*/, "an argument is missing")} (see --help)`,
      )
    );
  });

// yargs lays out the whole help after each command, in case that command fails. Ours fail with one line instead.
const internals = program as unknown as { getInternalMethods(): { getUsageInstance(): object } };
Object.assign(internals.getInternalMethods().getUsageInstance(), { cacheHelpMessage: () => undefined });

try {
  await COMMANDS.reduce((built, add) => add(built), program)
    .example("$0 analyze bundle.tgz", "Diagnose a bundle")
    .example("$0 analyze post.txt --lang zh", "Diagnose pasted text, in Chinese")
    .parseAsync();
} catch (error) {
  fail(error);
}
