import { readPacks } from "@ksbundle/analyzer/node";
import {
  explains,
  fillCommand,
  fillText,
  inLanguage,
  type Language,
  type Signature,
  type Step,
} from "@ksbundle/matcher";
import { inert } from "@ksbundle/report";
import { command } from "../command.ts";
import { requireSignatures, withBuiltins } from "../known-signatures.ts";
import { languageOf, withLanguage, withSignatures } from "../options.ts";
import { print } from "../output.ts";

const HEADINGS = {
  en: {
    checks: "Check",
    fixes: "Fix",
    effects: "Can cause",
    causes: "Can follow from",
    example: "Looks like",
    destructive: "DESTRUCTIVE: ",
  },
  zh: {
    checks: "确认",
    fixes: "修复",
    effects: "可能引发",
    causes: "可能源于",
    example: "典型输出",
    destructive: "【破坏性操作】",
  },
};

export const explainCommand = command(
  "explain <id>",
  "Show what a signature means and advises",
  (yargs) =>
    withSignatures(withLanguage(yargs))
      .positional("id", { type: "string", demandOption: true, describe: "A signature's id" })
      .example("$0 explain storage.nfs-client-missing", ""),
  async (flags) => {
    const all = withBuiltins(await readPacks(flags.signatures ?? []));
    await print(
      requireSignatures(flags.id, all)
        .map((signature) => describe(signature, all, languageOf(flags)))
        .join("\n"),
    );
  },
);

function describe(signature: Signature, all: readonly Signature[], language: Language): string {
  const headings = HEADINGS[language];
  const say = (wording: Signature["title"]) => fillText(inLanguage(wording, language), {});
  const stepLines = ({ text, command: line, destructive }: Step) => [
    `- ${destructive ? headings.destructive : ""}${say(text)}`,
    ...(line === undefined
      ? []
      : fillCommand(line, {})
          .split("\n")
          .map((each) => `    ${each}`)),
  ];
  const section = (heading: string, lines: string[] = []) =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  const lines = [
    `${signature.id} (${signature.severity})`,
    say(signature.title),
    "",
    say(signature.cause),
    ...section(headings.example, signature.examples?.fires[0]?.trimEnd().split("\n")),
    ...section(headings.checks, signature.checks?.flatMap(stepLines)),
    ...section(headings.fixes, signature.fixes?.flatMap(stepLines)),
    ...section(
      headings.effects,
      all.filter((other) => explains(signature, other)).map(({ id }) => id),
    ),
    ...section(
      headings.causes,
      all.filter((other) => explains(other, signature)).map(({ id }) => id),
    ),
  ];
  return `${lines.map(inert).join("\n")}\n`;
}
