import type { ArgumentsCamelCase, Argv } from "yargs";
import { say } from "./language.ts";

/** Adds one command to the program. */
export type Command = (program: Argv) => Argv;

/** Ties a handler's argument to the flags that its builder declares. */
export function command<Flags>(
  usage: string,
  summary: string,
  builder: (yargs: Argv) => Argv<Flags>,
  handler: (flags: ArgumentsCamelCase<Flags>) => void | Promise<void>,
): Command {
  return (program) => program.command(usage, summary, (yargs) => builder(withHelpOrder(yargs)), handler);
}

/** The help shows groups in the order of their first mention, which would put the limits on top. */
function withHelpOrder(yargs: Argv): Argv {
  return yargs.group([], say("Positionals:", "参数：")).group([], say("Options:", "选项："));
}
