import type { Limits } from "@ksbundle/analyzer";
import { DEFAULT_LIMITS, formatSize } from "@ksbundle/bundle";
import { DEFAULT_YAML_LIMITS, HIGHEST_YAML_DEPTH } from "@ksbundle/parser";
import type { Argv } from "yargs";
import { UsageError } from "./exit-codes.ts";
import { last, single } from "./options.ts";

export interface LimitFlags {
  maxSize?: number;
  maxEntries?: number;
  maxNesting?: number;
  maxLineLength?: number;
  maxYamlAliases?: number;
  maxYamlDepth?: number;
}

/** For a command that unpacks its input without parsing it. */
export function withArchiveLimits<Given>(yargs: Argv<Given>) {
  const { maxUnpackedBytes, maxEntries, maxNesting, maxLineBytes } = DEFAULT_LIMITS;
  return yargs
    .option(...limit("max-size", "Unpacked size of one input, as in 64G", formatSize(maxUnpackedBytes)))
    .option(...limit("max-entries", "Files in one input", String(maxEntries)))
    .option(...limit("max-nesting", "Archives inside one another", String(maxNesting)))
    .option(...limit("max-line-length", "Length at which a line is cut", formatSize(maxLineBytes)));
}

export function withLimits<Given>(yargs: Argv<Given>) {
  const { maxYamlAliases, maxYamlDepth } = DEFAULT_YAML_LIMITS;
  return withArchiveLimits(yargs)
    .option(...limit("max-yaml-aliases", "Values that YAML aliases repeat in one object", String(maxYamlAliases)))
    .option(...limit("max-yaml-depth", "Levels of one YAML or JSON object", String(maxYamlDepth), HIGHEST_YAML_DEPTH));
}

export function limitsOf(flags: LimitFlags): Partial<Limits> {
  return {
    maxUnpackedBytes: flags.maxSize,
    maxEntries: flags.maxEntries,
    maxNesting: flags.maxNesting,
    maxLineBytes: flags.maxLineLength,
    maxYamlAliases: flags.maxYamlAliases,
    maxYamlDepth: flags.maxYamlDepth,
  };
}

function limit<Flag extends string>(flag: Flag, describe: string, defaultDescription: string, highest = Infinity) {
  const coerce = (value: string | string[]) => parseAmount(last(value), flag, highest);
  return [flag, { ...single(describe), group: "Limits:", coerce, defaultDescription }] as const;
}

function parseAmount(typed: string, flag: string, highest: number): number {
  const [, digits, unit] = /^(\d+(?:\.\d+)?) ?([KMGT])?i?B?$/i.exec(typed) ?? [];
  const power = unit ? "KMGT".indexOf(unit.toUpperCase()) + 1 : 0;
  const amount = Math.floor(Number(digits) * 1024 ** power);
  if (amount > highest) throw new UsageError(`--${flag} can be at most ${highest}`);
  if (amount >= 1) return amount;
  throw new UsageError(`--${flag} takes a number above zero, such as 500 or 64G, not "${typed}"`);
}
