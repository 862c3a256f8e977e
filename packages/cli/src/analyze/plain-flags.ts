import { LANGUAGES } from "../analysis-flags.ts";
import { FORMATS, THRESHOLDS, type AnalyzeFlags } from "./run.ts";

const MEANS_MORE_TO_YARGS = ["", "help", "true", "false"];

/**
 * Reads an everyday `analyze` without yargs, whose start would take a seventh of the time for a paste.
 * It declines all else, mistakes included, so that yargs alone words the help and the errors.
 */
export function readPlainFlags([command, ...words]: readonly string[]): AnalyzeFlags | undefined {
  if (command !== "analyze") return undefined;
  const flags: AnalyzeFlags = { input: [], format: FORMATS[0], failOn: THRESHOLDS[0] };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "-" || isPlainPath(word)) flags.input.push(word);
    else if (word === "--verbose") flags.verbose = true;
    else if (!setFlag(flags, word, words.shift() ?? "")) return undefined;
  }
  return flags.input.length > 0 ? flags : undefined;
}

function setFlag(flags: AnalyzeFlags, flag: string, value: string): boolean {
  if (flag === "--format" && isOneOf(FORMATS, value)) flags.format = value;
  else if (flag === "--fail-on" && isOneOf(THRESHOLDS, value)) flags.failOn = value;
  else if (flag === "--lang" && isOneOf(LANGUAGES, value)) flags.lang = value;
  else if (flag === "--output" && isPlainPath(value)) flags.output = value;
  else return false;
  return true;
}

function isPlainPath(word: string): boolean {
  return !MEANS_MORE_TO_YARGS.includes(word) && !word.startsWith("-");
}

function isOneOf<Choice extends string>(choices: readonly Choice[], word: string): word is Choice {
  return choices.some((choice) => choice === word);
}
