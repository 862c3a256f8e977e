import { chooseJournal, journalsOf, onHost, table, textOf } from "@ksbundle/browse";
import { TAIL, withHost } from "../browse/flags.ts";
import { browse } from "../browse/read.ts";
import { show, showTable } from "../browse/show.ts";
import { command } from "../command.ts";

export const journalCommand = command(
  "journal [unit]",
  "Print a unit's journal from a bundle, or list the journals",
  (yargs) =>
    withHost(yargs)
      .positional("unit", { type: "string", describe: "A unit, such as kubelet, or kernel" })
      .option("tail", TAIL)
      .example("$0 journal etcd --host master1 --tail 50 --bundle bundle.tgz", "")
      .epilogue("Secrets are masked."),
  async (flags) => {
    const browser = await browse(flags, "files");
    const { snapshot, files } = browser;
    const { unit, host, tail } = flags;
    if (unit === undefined) {
      const text = table(onHost(journalsOf(snapshot, files), host, snapshot), {
        HOST: (journal) => journal.host,
        UNIT: (journal) => journal.unit,
        FILE: ({ file, startLine }) => `${file.name}${startLine > 1 ? `:${startLine}` : ""}`,
      });
      return showTable(text, "This bundle has no journals.");
    }
    const parts = chooseJournal(snapshot, files, { unit, host });
    async function* lines() {
      for (const part of parts) yield* browser.log(part.file, part);
    }
    const warnings =
      parts.length > 1 ? [`this journal is in ${parts.length} parts, which follow by their files' names`] : [];
    await show({ text: textOf(lines(), tail), warnings });
  },
);
