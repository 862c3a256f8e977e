import type { Limits } from "@ksbundle/analyzer";
import { DEFAULT_LIMITS, formatSize } from "@ksbundle/bundle";
import { DEFAULT_YAML_LIMITS, HIGHEST_YAML_DEPTH } from "@ksbundle/parser";
import type { Argv } from "yargs";
import { UsageError } from "./exit-codes.ts";
import { say } from "./language.ts";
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
    .option(
      ...limit(
        "max-size",
        say("Unpacked size of one input, as in 64G", "单个输入解压后的大小，如 64G"),
        formatSize(maxUnpackedBytes),
      ),
    )
    .option(...limit("max-entries", say("Files in one input", "单个输入中的文件数"), String(maxEntries)))
    .option(...limit("max-nesting", say("Archives inside one another", "压缩包嵌套的层数"), String(maxNesting)))
    .option(
      ...limit(
        "max-line-length",
        say("Length at which a line is cut", "单行长度，超出部分被截断"),
        formatSize(maxLineBytes),
      ),
    );
}

export function withLimits<Given>(yargs: Argv<Given>) {
  const { maxYamlAliases, maxYamlDepth } = DEFAULT_YAML_LIMITS;
  return withArchiveLimits(yargs)
    .option(
      ...limit(
        "max-yaml-aliases",
        say("Values that YAML aliases repeat in one object", "单个对象中 YAML 别名重复的值的个数"),
        String(maxYamlAliases),
      ),
    )
    .option(
      ...limit(
        "max-yaml-depth",
        say("Levels of one YAML or JSON object", "单个 YAML 或 JSON 对象的层数"),
        String(maxYamlDepth),
        HIGHEST_YAML_DEPTH,
      ),
    );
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
  return [flag, { ...single(describe), group: say("Limits:", "限制："), coerce, defaultDescription }] as const;
}

function parseAmount(typed: string, flag: string, highest: number): number {
  const [, digits, unit] = /^(\d+(?:\.\d+)?) ?([KMGT])?i?B?$/i.exec(typed) ?? [];
  const power = unit ? "KMGT".indexOf(unit.toUpperCase()) + 1 : 0;
  const amount = Math.floor(Number(digits) * 1024 ** power);
  if (amount > highest) throw new UsageError(say(`--${flag} can be at most ${highest}`, `--${flag} 最大为 ${highest}`));
  if (amount >= 1) return amount;
  throw new UsageError(
    say(
      `--${flag} takes a number above zero, such as 500 or 64G, not "${typed}"`,
      `--${flag} 应为大于零的数，如 500 或 64G，而不是“${typed}”`,
    ),
  );
}
