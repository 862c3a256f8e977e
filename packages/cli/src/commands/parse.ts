import { SkippedObjects } from "@ksbundle/analyzer";
import { BundleError, readBundle } from "@ksbundle/bundle";
import { openPath } from "@ksbundle/bundle/node";
import { parseStream } from "@ksbundle/parser";
import { basename } from "node:path";
import { command } from "../command.ts";
import { EXIT } from "../exit-codes.ts";
import { limitsOf, typedPath, withLimits } from "../options.ts";
import { print, toJson, warn } from "../output.ts";

export const parseCommand = command(
  "parse <input>",
  "Print the typed documents in a text, as JSON",
  (yargs) =>
    withLimits(yargs)
      .positional("input", {
        type: "string",
        demandOption: true,
        describe: "A text file, an archive or a folder; - is standard input",
      })
      .example("kubectl get pods -A | $0 parse -", "")
      .epilogue('Secrets are not masked. A document from an archive or a folder also has its "file".'),
  async (flags) => {
    const path = typedPath(flags.input);
    const limits = limitsOf(flags);
    let documents = 0;
    for await (const item of readBundle(await openPath(path), limits)) {
      if (item.type === "problem") {
        if (item.reason === "binary" && item.path === undefined) throw new BundleError(path, item.detail);
        warn(`${item.path ?? path}: ${item.detail}`);
        if (["truncated", "corrupt", "limit"].includes(item.reason)) process.exitCode = EXIT.inconclusive;
      } else if (item.type === "entry" && !item.auxiliary) {
        const origin = item.path === basename(path) ? {} : { file: item.path };
        const skipped = new SkippedObjects({ input: path, file: item.path }, limits);
        for await (const document of parseStream(item.bytes, item.hints, limits)) {
          skipped.note([document]);
          const json = toJson({ ...origin, ...document }).replaceAll("\n", "\n    ");
          await print(`${documents++ === 0 ? '{\n  "documents": [' : ","}\n    ${json}`);
        }
        for (const { detail } of skipped.gaps()) {
          warn(`${item.path}: ${detail}`);
          process.exitCode = EXIT.inconclusive;
        }
      }
    }
    await print(documents === 0 ? '{\n  "documents": []\n}\n' : "\n  ]\n}\n");
  },
);
