import { SkippedObjects, toGap, type Limits } from "@ksbundle/analyzer";
import { BundleError, readBundle } from "@ksbundle/bundle";
import { openPath } from "@ksbundle/bundle/node";
import { isLoss, type LocalizedGap } from "@ksbundle/matcher";
import { parseStream, type Document } from "@ksbundle/parser";
import { toJson } from "@ksbundle/report";
import { basename } from "node:path";
import { command } from "../command.ts";
import { EXIT } from "../exit-codes.ts";
import { LANGUAGE, say } from "../language.ts";
import { limitsOf, withLimits } from "../limit-flags.ts";
import { typedPath } from "../options.ts";
import { print, warn } from "../output.ts";

export const parseCommand = command(
  "parse <input>",
  say("Turn command output and logs into JSON", "把命令输出和日志转换为 JSON"),
  (yargs) =>
    withLimits(yargs)
      .positional("input", {
        type: "string",
        demandOption: true,
        describe: say(
          "An archive, a folder or a text file; - is standard input",
          "压缩包、目录或文本文件；- 表示标准输入",
        ),
      })
      .example("kubectl get pods -A | $0 parse -", "")
      .epilogue(
        say(
          'Secrets are not masked. A document from an archive or a folder also has its "file".',
          "敏感信息不会被遮盖。来自压缩包或目录的文档另有 file 字段。",
        ),
      ),
  async (flags) => {
    let printed = 0;
    for await (const document of documentsIn(typedPath(flags.input), limitsOf(flags))) {
      const lead = printed++ === 0 ? '{\n  "documents": [' : ",";
      await print(`${lead}\n    ${toJson(document).replaceAll("\n", "\n    ")}`);
    }
    await print(printed === 0 ? '{\n  "documents": []\n}\n' : "\n  ]\n}\n");
  },
);

async function* documentsIn(path: string, limits: Partial<Limits>): AsyncGenerator<Document & { file?: string }> {
  for await (const item of readBundle(await openPath(path), limits)) {
    if (item.type === "origin" || item.auxiliary) continue;
    if (item.type === "problem") {
      if (item.reason === "binary" && item.path === undefined) throw new BundleError(path, item.detail);
      warnOfGap(toGap(item, path));
    } else {
      const origin = item.path === basename(path) ? {} : { file: item.path };
      const skipped = new SkippedObjects({ input: path, file: item.path }, limits);
      for await (const document of parseStream(item.bytes, item.hints, limits)) {
        skipped.note([document]);
        yield { ...origin, ...document };
      }
      skipped.gaps().forEach(warnOfGap);
    }
  }
}

function warnOfGap(gap: LocalizedGap): void {
  warn(`${gap.file ?? gap.input}: ${gap.detail[LANGUAGE]}`);
  if (isLoss(gap) && gap.reason !== "empty") process.exitCode = EXIT.inconclusive;
}
