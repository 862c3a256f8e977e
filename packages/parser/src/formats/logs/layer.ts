import type { PartialTime } from "../../types/common.ts";
import type { LogLevel } from "../../types/logs.ts";

/** The container that a line names as its own. */
export interface Source {
  pod: string;
  container: string;
}

/** What one envelope or prefix of a log line says, and the text inside it. */
export interface Layer {
  rest: string;
  time?: PartialTime;
  host?: string;
  program?: string;
  level?: LogLevel;
  fields?: Record<string, string>;
  source?: Source;
  /** The runtime cut a long line here, and the next line has more of it. */
  partial?: boolean;
  /** `rest` is the program's message, with no further layer in it. */
  innermost?: boolean;
}

/** Takes one layer off a line, or declines. */
export type LayerReader = (text: string) => Layer | undefined;

const LEVELS = new Map<string, LogLevel>(
  (
    [
      ["debug", "d t debug debu dbg trace trac 7"],
      ["info", "i n info inf notice note 5 6"],
      ["warning", "w warn warning wrn 4"],
      ["error", "e error erro err alert 3"],
      ["fatal", "f c fatal fata ftl panic pani dpanic crit critical emerg 0 1 2"],
    ] as const
  ).flatMap(([level, words]) => words.split(" ").map((word) => [word, level] as const)),
);

/** The level that a program's word or letter, or a syslog priority, stands for. */
export function levelOf(word: string | undefined): LogLevel | undefined {
  return word === undefined ? undefined : LEVELS.get(word.toLowerCase());
}
