import { readPacks } from "@ksbundle/analyzer/node";
import { command } from "../command.ts";
import { languageOf, last, limitsOf, typedPath, withLanguage, withLimits, withSignatures } from "../options.ts";

const FORMATS = ["text", "json"] as const;

export const timelineCommand = command(
  "timeline <input..>",
  "List the events and matched log lines of all hosts in one order",
  (yargs) =>
    withLimits(withSignatures(withLanguage(yargs)))
      .positional("input", {
        type: "string",
        array: true,
        demandOption: true,
        default: undefined,
        describe: "Archives, folders or text files of one cluster; - is standard input",
      })
      .option("format", {
        choices: FORMATS,
        default: "text" as const,
        requiresArg: true,
        coerce: last<(typeof FORMATS)[number]>,
        describe: "Form of the output",
      })
      .example("$0 timeline master1.tgz master2.tgz worker3.tgz", "")
      .example("$0 timeline bundle.tgz --format json", "")
      .epilogue("Secrets are masked. Times are in UTC; * marks one whose zone or year is assumed."),
  async (flags) => {
    const { timeline } = await import("../browse/timeline.ts");
    const signatures = await readPacks(flags.signatures ?? []);
    const options = { language: languageOf(flags), signatures, limits: limitsOf(flags) };
    await timeline(flags.input.map(typedPath), flags.format, options);
  },
);
