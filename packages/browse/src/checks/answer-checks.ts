import { Memo, type Snapshot } from "@ksbundle/cluster";
import type { Check, CheckAnswer, Finding } from "@ksbundle/matcher";
import { readInvocation } from "@ksbundle/parser";
import { BrowseError } from "../answer.ts";
import { etcdctlOutput } from "./etcdctl.ts";
import { filterOf, splitAt } from "./filters.ts";
import { kubectlOutput } from "./kubectl.ts";
import { hostOutput, logOutput, type Quote } from "./outputs.ts";

const MOST_LINES = 14;
const LONGEST_LINE = 300;
// Variables, loops, groups, redirections and alternatives are a shell's work.
const NEEDS_SHELL = /[$`<>{]|\|\||\b(?:for|if|while) /;

/** Runs each check on the input where it can. What the input answers in a few lines stands in place of the command. */
export function withAnswers(findings: readonly Finding[], snapshot: Snapshot, quote: Quote): Finding[] {
  const answers = new Memo(
    (host: string | undefined) => new Memo((line: string) => answer(line, host, snapshot, quote)),
  );
  const answered = (check: Check): Check => {
    const { command, host, blanks } = check;
    const ofEtcd = command === undefined ? undefined : etcdctlOutput(command, snapshot);
    if (ofEtcd) {
      const { source, ...shown } = ofEtcd;
      return { ...check, command: undefined, answers: [{ ...shown, input: source.input, file: source.file }] };
    }
    if (command === undefined || blanks || NEEDS_SHELL.test(command.replace(/'[^']*'/g, ""))) return check;
    const parts = splitAt(command, /;|&&/).map((line) => ({ line, answer: answers.get(host).get(line) }));
    if (parts.every(({ answer }) => !answer)) return check;
    const left = parts.filter(({ answer }) => !answer?.lines).map(({ line }) => line);
    const rest = left.length === parts.length ? command : left.join("; ") || undefined;
    return { ...check, command: rest, answers: parts.flatMap(({ answer }) => answer ?? []) };
  };
  const visit = (finding: Finding): Finding => ({
    ...finding,
    checks: finding.checks.map(answered),
    effects: finding.effects.map(visit),
  });
  return findings.map(visit);
}

function answer(command: string, host: string | undefined, snapshot: Snapshot, quote: Quote): CheckAnswer | undefined {
  const [first = "", ...piped] = splitAt(command, /\|/);
  const filters = piped.flatMap((stage) => filterOf(stage) ?? []);
  if (filters.length < piped.length) return undefined;
  const asked = readInvocation(first);
  try {
    const output =
      kubectlOutput(asked, snapshot) ??
      hostOutput(asked, host, snapshot) ??
      // Only the gist of a log is kept, so a search of it would prove nothing.
      (piped.some((stage) => /^grep (?!-v )/.test(stage)) ? undefined : logOutput(asked, host, snapshot, quote));
    if (!output) return undefined;
    const { input, file } = output.source;
    const lines = output.lines && filters.reduce((kept, filter) => filter(kept), output.lines);
    const isBrief = lines && lines.length <= MOST_LINES && lines.every(({ length }) => length <= LONGEST_LINE);
    return {
      command,
      input,
      file,
      line: output.line,
      lines: isBrief ? lines.map((line) => line.trimEnd()) : undefined,
    };
  } catch (error) {
    if (error instanceof BrowseError) return undefined;
    throw error;
  }
}
