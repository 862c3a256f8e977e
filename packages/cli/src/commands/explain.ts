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
import { languageOf, withLanguage, withSignatures } from "../analysis-flags.ts";
import { command } from "../command.ts";
import { requireSignatures, withBuiltins } from "../known-signatures.ts";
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
      .positional("id", {
        type: "string",
        demandOption: true,
        describe: 'An id from a report or from "ksbundle signatures list"',
      })
      .example("$0 explain storage.nfs-client-missing", ""),
  async (flags) => {
    const all = withBuiltins(await readPacks(flags.signatures ?? []));
    const pages = requireSignatures(flags.id, all).map((signature) => explain(signature, all, languageOf(flags)));
    await print(pages.join("\n"));
  },
);

function explain(signature: Signature, all: readonly Signature[], language: Language): string {
  const headings = HEADINGS[language];
  const say = (wording: Signature["title"]) => fillText(inLanguage(wording, language), {});
  const stepLines = ({ text, command: line, destructive }: Step) => [
    `- ${destructive ? headings.destructive : ""}${say(text)}`,
    ...(line === undefined ? [] : fillCommand(line, {}).replace(/^/gm, "    ").split("\n")),
  ];
  const section = (heading: string, lines: string[] = []) =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  const effects = all.filter((other) => explains(signature, other)).map(({ id }) => id);
  const causes = all.filter((other) => explains(other, signature)).map(({ id }) => id);
  const lines = [
    `${signature.id} (${signature.severity})`,
    say(signature.title),
    "",
    say(signature.cause),
    ...section(headings.example, signature.examples?.fires[0]?.trimEnd().split("\n")),
    ...section(headings.checks, signature.checks?.flatMap(stepLines)),
    ...section(headings.fixes, signature.fixes?.flatMap(stepLines)),
    ...section(headings.effects, effects),
    ...section(headings.causes, causes),
  ];
  return `${lines.map(inert).join("\n")}\n`;
}
