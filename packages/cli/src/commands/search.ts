import { onHost, patternOf } from "@ksbundle/browse";
import { inertLine } from "@ksbundle/report";
import { withHost } from "../browse/flags.ts";
import { browse } from "../browse/read.ts";
import { command } from "../command.ts";
import { typedPath } from "../options.ts";
import { print, warn } from "../output.ts";

export const searchCommand = command(
  "search <words>",
  "Find words in all files of a bundle, as FILE:LINE",
  (yargs) =>
    withHost(yargs)
      .positional("words", {
        type: "string",
        demandOption: true,
        coerce: typedPath,
        describe: "Case is ignored unless they have a capital letter",
      })
      .option("regex", { alias: "E", type: "boolean", describe: "Take the words for a regular expression" })
      .example('$0 search "no space left" --bundle bundle.tgz', "")
      .example('$0 search -E "leader (changed|lost)" --host master1 --bundle bundle.tgz', "")
      .epilogue("Secrets are masked, and cannot be found."),
  async (flags) => {
    const pattern = patternOf(flags.words, { isRegex: flags.regex });
    const browser = await browse(flags, "files");
    const files = onHost(browser.files, flags.host, browser.snapshot);
    let hasFound = false;
    for await (const { file, line, text } of browser.search(pattern, files)) {
      await print(`${inertLine(file.name)}:${line}:${text}\n`);
      hasFound = true;
    }
    if (!hasFound) warn(`No line of ${files.length} files fits.`);
  },
);
