import type { Language } from "@ksbundle/matcher";
import type { Argv } from "yargs";
import { withLimits } from "./limit-flags.ts";
import { last, repeatable, single } from "./options.ts";

const LANGUAGES = ["en", "zh"] as const;

/** What every command that analyzes takes. */
export function withAnalysis<Given>(yargs: Argv<Given>) {
  return withReading(yargs).positional("input", {
    type: "string",
    array: true,
    demandOption: true,
    default: undefined,
    describe: "Archives, folders or text files of one cluster; - is standard input",
  });
}

export function withReading<Given>(yargs: Argv<Given>) {
  return withCluster(withLimits(withSignatures(withLanguage(yargs))));
}

export function withCluster<Given>(yargs: Argv<Given>) {
  return yargs.option(
    "cluster",
    single("The member to read of a KubeKey dump of several clusters, if not the host cluster"),
  );
}

export function withSignatures<Given>(yargs: Argv<Given>) {
  return yargs.option("signatures", repeatable("Add your own signatures: a YAML file or a folder of them"));
}

export function withLanguage<Given>(yargs: Argv<Given>) {
  return yargs.option("lang", {
    choices: LANGUAGES,
    requiresArg: true,
    coerce: last<Language>,
    describe: "Language of the output",
    defaultDescription: "the locale's",
  });
}

export function languageOf({ lang }: { lang?: Language }): Language {
  if (lang) return lang;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? new Intl.PluralRules().resolvedOptions().locale;
  return /^zh/i.test(locale) ? "zh" : "en";
}
