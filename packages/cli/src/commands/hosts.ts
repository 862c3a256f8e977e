import { hostsOf, journalsOf, table } from "@ksbundle/browse";
import { withBundles } from "../browse/flags.ts";
import { survey } from "../browse/read.ts";
import { showTable } from "../browse/show.ts";
import { command } from "../command.ts";

export const hostsCommand = command(
  "hosts",
  "List the hosts that a bundle has facts from",
  (yargs) => withBundles(yargs).example("$0 hosts --bundle bundle.tgz", ""),
  async (flags) => {
    const { snapshot, files } = await survey(flags, "files");
    const text = table(hostsOf(snapshot, files), {
      NAME: (host) => host.name,
      ROLE: (host) => host.role,
      COLLECTED: (host) => host.collectedAt,
      FILES: (host) => host.files.length,
      JOURNALS: (host) => [...new Set(journalsOf(snapshot, host.files).map(({ unit }) => unit))].join() || undefined,
    });
    await showTable(text, "This bundle has no host's own facts.");
  },
);
