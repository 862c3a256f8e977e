import { onHost, patternOf } from "@ksbundle/browse";
import { inertLine } from "@ksbundle/report";
import { withHost } from "../browse/flags.ts";
import { browse } from "../browse/read.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";
import { typedPath } from "../options.ts";
import { print, warn } from "../output.ts";

export const searchCommand = command(
  "search <words>",
  say("Find words in all files of a bundle, as FILE:LINE", "在诊断包的所有文件中搜索，结果以 FILE:LINE 给出"),
  (yargs) =>
    withHost(yargs)
      .positional("words", {
        type: "string",
        demandOption: true,
        coerce: typedPath,
        describe: say("Case is ignored unless they have a capital letter", "要搜索的文字；不含大写字母时忽略大小写"),
      })
      .option("regex", {
        alias: "E",
        type: "boolean",
        describe: say("Take the words for a regular expression", "按正则表达式搜索"),
      })
      .example('$0 search "no space left" --bundle bundle.tgz', "")
      .example('$0 search -E "leader (changed|lost)" --host master1 --bundle bundle.tgz', "")
      .epilogue(say("Secrets are masked, and cannot be found.", "敏感信息已遮盖，也搜索不到。")),
  async (flags) => {
    const pattern = patternOf(flags.words, { isRegex: flags.regex });
    const browser = await browse(flags, "files");
    const files = onHost(browser.files, flags.host, browser.snapshot);
    let hasFound = false;
    for await (const { file, line, text } of browser.search(pattern, files)) {
      await print(`${inertLine(file.name)}:${line}:${text}\n`);
      hasFound = true;
    }
    if (!hasFound) warn(say(`No line of ${files.length} files fits.`, `${files.length} 个文件中没有匹配的行。`));
  },
);
