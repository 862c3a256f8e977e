import type { Command } from "../command.ts";
import { analyzeCommand } from "./analyze.ts";
import { collectCommand } from "./collect.ts";
import { explainCommand } from "./explain.ts";
import { parseCommand } from "./parse.ts";
import { redactCommand } from "./redact.ts";
import { signaturesCommand } from "./signatures.ts";

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  analyzeCommand,
  collectCommand,
  redactCommand,
  explainCommand,
  signaturesCommand,
  parseCommand,
];
