import type { Command } from "../command.ts";
import { analyzeCommand } from "./analyze.ts";
import { collectCommand } from "./collect.ts";
import { describeCommand } from "./describe.ts";
import { explainCommand } from "./explain.ts";
import { getCommand } from "./get.ts";
import { logsCommand } from "./logs.ts";
import { parseCommand } from "./parse.ts";
import { redactCommand } from "./redact.ts";
import { signaturesCommand } from "./signatures.ts";
import { timelineCommand } from "./timeline.ts";

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  analyzeCommand,
  collectCommand,
  getCommand,
  describeCommand,
  logsCommand,
  timelineCommand,
  redactCommand,
  explainCommand,
  signaturesCommand,
  parseCommand,
];
