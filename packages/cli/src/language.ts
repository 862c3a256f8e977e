import type { Language } from "@ksbundle/text";
import type { Argv } from "yargs";
import { last } from "./options.ts";

const LANGUAGES = ["en", "zh"] as const;

/** Of all that the command says. It is settled before yargs reads the flags, since help and usage errors need it too. */
export const LANGUAGE = askedFor(process.argv.slice(2)) ?? ofLocale();

export function say(en: string, zh: string): string {
  return { en, zh }[LANGUAGE];
}

export function withLanguage<Given>(yargs: Argv<Given>) {
  return yargs.option("lang", {
    choices: LANGUAGES,
    requiresArg: true,
    coerce: last<Language>,
    describe: say("Language of the output", "输出的语言"),
    defaultDescription: say("the locale's", "随系统语言"),
  });
}

function askedFor(words: readonly string[]): Language | undefined {
  const flags = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  const values = flags.flatMap(
    (word, at) => (word === "--lang" ? flags[at + 1] : /^--lang=(.*)/.exec(word)?.[1]) ?? [],
  );
  return LANGUAGES.find((language) => language === values.at(-1));
}

function ofLocale(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? new Intl.PluralRules().resolvedOptions().locale;
  return /^zh/i.test(locale) ? "zh" : "en";
}
