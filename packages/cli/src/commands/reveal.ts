import { openInputs, readMap } from "@ksbundle/analyzer/node";
import { BundleError, sniff, SNIFF_BYTES } from "@ksbundle/bundle";
import { reveal } from "@ksbundle/pseudonyms";
import { inert } from "@ksbundle/report";
import { decodeText } from "@ksbundle/text";
import { buffer } from "node:stream/consumers";
import { checkedOutput } from "../analyze/run.ts";
import { command } from "../command.ts";
import { say } from "../language.ts";
import { single, typedPath } from "../options.ts";
import { print, save, warn } from "../output.ts";

export const revealCommand = command(
  "reveal <report>",
  say("Put the real names back into a report on a copy with pseudonyms", "把报告中的化名还原为真实名称"),
  (yargs) =>
    yargs
      .positional("report", {
        type: "string",
        demandOption: true,
        describe: say(
          "A report in any format, or any other text; - is standard input",
          "任意格式的报告或其他文本；- 表示标准输入",
        ),
      })
      .option("pseudonyms", { ...single(say("The map that redact wrote", "redact 生成的映射表")), demandOption: true })
      .option("output", single(say("Write the report to this file", "把报告写入此文件")))
      .example("$0 reveal report.html --pseudonyms map.json --output ours.html", ""),
  async (flags) => {
    const [report, mapFile] = [typedPath(flags.report), typedPath(flags.pseudonyms)];
    const map = await readMap(mapFile);
    const output = await checkedOutput(typedPath(flags.output ?? "-"), [report, mapFile]);
    const { text, count, unknown } = reveal(await textOf(report), map);
    if (count === 0 && unknown.length > 0)
      throw new BundleError(report, {
        en: `has none of the pseudonyms in ${mapFile}; it was made with another map`,
        zh: `不含 ${mapFile} 中的任何化名；它是用另一份映射表生成的`,
      });
    if (output) await save(output, text);
    else await print(process.stdout.isTTY ? inert(text.replaceAll("\r\n", "\n")) : text);
    if (unknown.length > 0)
      warn(
        say(
          `these are not in ${mapFile}, and were left: ${unknown.join(", ")}`,
          `以下化名不在 ${mapFile} 中，未作还原：${unknown.join("、")}`,
        ),
      );
  },
);

async function textOf(path: string): Promise<string> {
  const [input] = await openInputs([path]);
  const bytes = input && "bytes" in input ? await buffer(input.bytes) : undefined;
  if (!bytes || (bytes.length > 0 && sniff(bytes.subarray(0, SNIFF_BYTES)).type !== "text"))
    throw new BundleError(path, {
      en: "is not a text; give the report on the copy",
      zh: "不是文本；请提供根据副本生成的报告",
    });
  return decodeText(bytes);
}
