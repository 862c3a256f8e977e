import { get, parseQuery } from "@ksbundle/browse";
import { withSelection } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";
import { last } from "../options.ts";

const OUTPUTS = ["wide", "json", "yaml", "name"] as const;

export const getCommand = command(
  "get <resource..>",
  "List a bundle's objects, as kubectl get does",
  (yargs) =>
    withSelection(yargs)
      .option("output", {
        alias: "o",
        choices: OUTPUTS,
        requiresArg: true,
        coerce: last<(typeof OUTPUTS)[number]>,
        describe: "Form of the output",
      })
      .option("headers", { type: "boolean", default: true, describe: "Print headings; --no-headers leaves them out" })
      .example("$0 get pods -A -o wide --bundle bundle.tgz", "")
      .example("$0 get deploy,svc -n shop -l app=web --bundle bundle.tgz", "")
      .example("$0 get node/worker3 -o yaml --bundle bundle.tgz", "")
      .epilogue("Secrets are masked. Ages count from the time of collection."),
  async (flags) => {
    const query = parseQuery(flags);
    await show(get((await survey(flags, "objects")).snapshot, query, flags));
  },
);
