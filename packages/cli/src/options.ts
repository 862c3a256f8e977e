import type { Limits } from "@ksbundle/analyzer";
import { DEFAULT_LIMITS, formatSize } from "@ksbundle/bundle";
import type { Language } from "@ksbundle/matcher";
import { DEFAULT_YAML_LIMITS, HIGHEST_YAML_DEPTH } from "@ksbundle/parser";
import type { Argv } from "yargs";
import { UsageError } from "./exit-codes.ts";

// yargs loses a lone dash among positionals, so it travels under another name.
const DASH = "\0-";

export function protectDashes(words: readonly string[]): string[] {
  return words.map((word) => (word === "-" ? DASH : word));
}

/** The path as it was typed; `-` is standard input. */
export function typedPath(word: string): string {
  return word === DASH ? "-" : word;
}

/** A flag that is given twice counts as its last value, as in most programs. */
export function last<Value>(value: Value | Value[]): Value {
  return Array.isArray(value) ? (value.at(-1) as Value) : value;
}

function languageOfLocale(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale;
  return /^zh/i.test(locale) ? "zh" : "en";
}

export function withLanguage<Given>(yargs: Argv<Given>) {
  return yargs.option("lang", {
    choices: ["en", "zh"] as const,
    requiresArg: true,
    coerce: last<Language>,
    describe: "Language of the output",
    defaultDescription: "the locale's",
  });
}

export function languageOf({ lang }: { lang?: Language }): Language {
  return lang ?? languageOfLocale();
}

/** A flag that takes one value each time, and may be repeated. */
export function repeatable(describe: string) {
  return {
    type: "string",
    requiresArg: true,
    describe,
    coerce: (value: string | string[]) => [value].flat().map(typedPath),
  } as const;
}

export function withSignatures<Given>(yargs: Argv<Given>) {
  return yargs.option("signatures", repeatable("Add a pack: a YAML file or a folder of them"));
}

function amount(flag: string, highest: number) {
  return (value: string | string[]): number => {
    const [, digits, unit = ""] = /^(\d+(?:\.\d+)?) ?([KMGT]?)i?B?$/i.exec(last(value)) ?? [];
    const result = Math.floor(Number(digits) * 1024 ** (unit ? "KMGT".indexOf(unit.toUpperCase()) + 1 : 0));
    if (result > highest) throw new UsageError(`--${flag} can be at most ${highest}`);
    if (result >= 1) return result;
    throw new UsageError(`--${flag} takes a number above zero, such as 500 or 64G, not "${last(value)}"`);
  };
}

function limit(flag: string, describe: string, defaultDescription: string, highest = Infinity) {
  return {
    type: "string",
    requiresArg: true,
    group: "Limits:",
    coerce: amount(flag, highest),
    describe,
    defaultDescription,
  } as const;
}

/** For a command that unpacks its input without parsing it. */
export function withArchiveLimits<Given>(yargs: Argv<Given>) {
  return yargs
    .option("max-size", limit("max-size", "Unpacked size of one input", formatSize(DEFAULT_LIMITS.maxUnpackedBytes)))
    .option("max-entries", limit("max-entries", "Files in one input", String(DEFAULT_LIMITS.maxEntries)))
    .option("max-nesting", limit("max-nesting", "Archives inside one another", String(DEFAULT_LIMITS.maxNesting)))
    .option(
      "max-line-length",
      limit("max-line-length", "Length at which a line is cut", formatSize(DEFAULT_LIMITS.maxLineBytes)),
    );
}

export function withLimits<Given>(yargs: Argv<Given>) {
  const { maxYamlAliases, maxYamlDepth } = DEFAULT_YAML_LIMITS;
  return withArchiveLimits(yargs)
    .option(
      "max-yaml-aliases",
      limit("max-yaml-aliases", "Values that aliases repeat in one object", String(maxYamlAliases)),
    )
    .option(
      "max-yaml-depth",
      limit("max-yaml-depth", "Levels of one YAML or JSON object", String(maxYamlDepth), HIGHEST_YAML_DEPTH),
    );
}

export function limitsOf(
  flags: Partial<
    Record<"maxSize" | "maxEntries" | "maxNesting" | "maxLineLength" | "maxYamlAliases" | "maxYamlDepth", number>
  >,
): Partial<Limits> {
  return {
    maxUnpackedBytes: flags.maxSize,
    maxEntries: flags.maxEntries,
    maxNesting: flags.maxNesting,
    maxLineBytes: flags.maxLineLength,
    maxYamlAliases: flags.maxYamlAliases,
    maxYamlDepth: flags.maxYamlDepth,
  };
}

/** What every command that analyzes takes. */
export function withAnalysis<Given>(yargs: Argv<Given>) {
  return withLimits(withSignatures(withLanguage(yargs))).positional("input", {
    type: "string",
    array: true,
    demandOption: true,
    default: undefined,
    describe: "Archives, folders or text files of one cluster; - is standard input",
  });
}

/** A flag with a fixed set of values, of which the first is the default. */
export function oneOf<const Choice extends string>(choices: readonly [Choice, ...Choice[]], describe: string) {
  return { choices, default: choices[0], requiresArg: true, coerce: last<Choice>, describe } as const;
}
