import { analyze, readPacks } from "@ksbundle/analyzer/node";
import type { CommandModule } from "yargs";
import { EXIT } from "../exit-codes.ts";

export const analyzeCommand: CommandModule<object, { input: string[]; format: string }> = {
  command: "analyze <input...>",
  describe: "Say what is wrong, what follows from it, and what to do",
  builder: (yargs) =>
    yargs
      .positional("input", { type: "string", array: true, demandOption: true })
      .option("format", { type: "string", default: "json" }),
  async handler() {
    const inputs = process.argv
      .slice(3)
      .filter((word, index, all) => !word.startsWith("--") && all[index - 1] !== "--format");
    const report = await analyze(inputs, { signatures: await readPacks([]) });
    process.stdout.write(`${JSON.stringify(report, null, 2)}\n`);
    process.exitCode =
      report.verdict === "problems" ? EXIT.findings : report.verdict === "inconclusive" ? EXIT.inconclusive : EXIT.fine;
  },
};
