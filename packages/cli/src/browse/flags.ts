import type { Argv } from "yargs";
import { withCluster } from "../analysis-flags.ts";
import { UsageError } from "../exit-codes.ts";
import { withLimits } from "../limit-flags.ts";
import { last, repeatable, single } from "../options.ts";

export const TAIL = { ...single("Only this many last lines"), coerce: lineCount("--tail") };

export function lineCount(flag: string) {
  return (value: string | string[]): number => {
    const typed = last(value);
    if (/^\d+$/.test(typed)) return Number(typed);
    if (typed === "-1") return Infinity;
    throw new UsageError(`${flag} takes a number of lines, not "${typed}"`);
  };
}

/** The flags of every command that browses. */
export function withBundles<Given>(yargs: Argv<Given>) {
  return withCluster(withLimits(yargs)).option("bundle", {
    ...repeatable("An archive, a folder or a text file; - is standard input. Repeat it for several"),
    demandOption: true,
  });
}

export function withHost<Given>(yargs: Argv<Given>) {
  return withBundles(yargs).option("host", single("Only this host's, by its name or address"));
}

export function withNamespace<Given>(yargs: Argv<Given>) {
  return withBundles(yargs).option("namespace", {
    ...single("The namespace to look in"),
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
      describe: "KIND[,KIND] [NAME...], KIND/NAME..., or all",
    })
    .option("all-namespaces", { alias: "A", type: "boolean", describe: "Look in every namespace" })
    .option("selector", { ...single("Labels to match, as in app=web,tier!=cache"), alias: "l" });
}
