import type { Command } from "../command.ts";
import { analyzeCommand } from "./analyze.ts";
import { catCommand } from "./cat.ts";
import { collectCommand } from "./collect.ts";
import { describeCommand } from "./describe.ts";
import { diffCommand } from "./diff.ts";
import { explainCommand } from "./explain.ts";
import { filesCommand } from "./files.ts";
import { getCommand } from "./get.ts";
import { hostsCommand } from "./hosts.ts";
import { journalCommand } from "./journal.ts";
import { logsCommand } from "./logs.ts";
import { parseCommand } from "./parse.ts";
import { redactCommand } from "./redact.ts";
import { searchCommand } from "./search.ts";
import { revealCommand } from "./reveal.ts";
import { signaturesCommand } from "./signatures.ts";
import { timelineCommand } from "./timeline.ts";
import { triageCommand } from "./triage.ts";
import { unitsCommand } from "./units.ts";

/** In the order of the help. */
export const COMMANDS: readonly Command[] = [
  analyzeCommand,
  collectCommand,
  diffCommand,
  triageCommand,
  getCommand,
  describeCommand,
  logsCommand,
  hostsCommand,
  unitsCommand,
  journalCommand,
  filesCommand,
  catCommand,
  searchCommand,
  timelineCommand,
  redactCommand,
  revealCommand,
  explainCommand,
  signaturesCommand,
  parseCommand,
];
