import { describe, parseQuery } from "@ksbundle/browse";
import { withSelection } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { show } from "../browse/show.ts";
import { command } from "../command.ts";

export const describeCommand = command(
  "describe <resource..>",
  "Show a bundle's objects with their events",
  (yargs) =>
    withSelection(yargs)
      .example("$0 describe pod web-0 -n shop --bundle bundle.tgz", "")
      .example("$0 describe nodes --bundle bundle.tgz", "")
      .epilogue("Secrets are masked. The start of a name is enough."),
  async (flags) => {
    const query = parseQuery(flags);
    await show(describe((await survey(flags, "objects")).snapshot, query));
  },
);
