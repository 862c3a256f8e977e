import { BundleError } from "@ksbundle/bundle";
import { SignatureError } from "@ksbundle/matcher";
import { readPlainFlags } from "./analyze/plain-flags.ts";
import { runAnalysis } from "./analyze/run.ts";
import { EXIT, UsageError } from "./exit-codes.ts";
import { warn } from "./output.ts";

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

const words = process.argv.slice(2);
const flags = readPlainFlags(words);
(flags ? runAnalysis(flags) : import("./program.ts").then(({ runProgram }) => runProgram(words))).catch(fail);
