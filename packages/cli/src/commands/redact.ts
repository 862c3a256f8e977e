import type { Redaction } from "@ksbundle/analyzer";
import { redactBundle } from "@ksbundle/analyzer/node";
import { inert } from "@ksbundle/report";
import { command } from "../command.ts";
import { UsageError } from "../exit-codes.ts";
import { limitsOf, withArchiveLimits } from "../limit-flags.ts";
import { single, typedPath } from "../options.ts";
import { abortOnSignals, mayBeGlobbed, print } from "../output.ts";
import { withProgress } from "../progress.ts";

export const redactCommand = command(
  "redact <input..>",
  "Copy a bundle without its secrets, to send it elsewhere",
  (yargs) =>
    withArchiveLimits(yargs)
      .positional("input", {
        type: "string",
        array: true,
        default: undefined,
        demandOption: true,
        describe: "An archive, a folder or a text file; - is standard input",
      })
      .option("output", { ...single("The .tgz to write"), demandOption: true })
      .option("pseudonyms", single("Replace names and addresses too, by this map; it is made or extended"))
      .example("$0 redact sosreport.tar.xz --output clean.tgz", "")
      .example("$0 redact master1.tgz node1.tgz --output clean.tgz --pseudonyms map.json", "")
      .epilogue("Without --pseudonyms, addresses and names stay. The input is never changed."),
  async (flags) => {
    const [inputs, output] = [flags.input.map(typedPath), typedPath(flags.output)];
    const pseudonyms = flags.pseudonyms && typedPath(flags.pseudonyms);
    for (const [flag, path] of Object.entries({ output, pseudonyms }))
      if (path === "-" || path === "") throw new UsageError(`--${flag} takes the name of a file`);
    const options = { pseudonyms, limits: limitsOf(flags), signal: abortOnSignals(), mayBeGlobbed: mayBeGlobbed(output, inputs) };
    const redaction = await withProgress((onProgress) => redactBundle(inputs, output, { ...options, onProgress }));
    const lines = [...summaryOf(redaction, output), ...namesIn(redaction, pseudonyms ?? "")];
    await print(lines.map((line) => `${inert(line)}\n`).join(""));
  },
);

function summaryOf({ keptFiles, changed, dropped }: Redaction, output: string): string[] {
  const total = (count: "maskedValues" | "removedSecrets") => changed.reduce((sum, file) => sum + file[count], 0);
  return [
    ...dropped.map(({ path, why }) => `dropped  ${path}: ${why}`),
    ...changed.flatMap(({ path, maskedValues, removedSecrets }) => [
      ...(removedSecrets > 0 ? [`removed  ${path}: ${counted(removedSecrets, "Secret")}`] : []),
      ...(maskedValues > 0 ? [`masked   ${path}: ${counted(maskedValues, "value")}`] : []),
    ]),
    `Wrote ${counted(keptFiles, "file")} to ${output}: dropped ${counted(dropped.length, "file")}, ` +
      `removed ${counted(total("removedSecrets"), "Secret")}, masked ${counted(total("maskedValues"), "value")}.`,
  ];
}

function namesIn({ pseudonyms }: Redaction, mapFile: string): string[] {
  if (!pseudonyms) return ["Addresses and names are kept. Read the copy before you send it."];
  const { replaced, commonWords } = pseudonyms;
  return [
    `Replaced: hosts ${replaced.host}, domains ${replaced.domain}, users ${replaced.user}, namespaces ${replaced.namespace}, networks and addresses ${replaced.address}.`,
    ...(commonWords.length > 0 ? [`These are common words, and were replaced only where they stand as names: ${commonWords.join(", ")}.`] : []),
    `Keep ${mapFile} at the site. The names of workloads and images stay. Read the copy before you send it.`,
  ];
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
