import type { Check, CheckAnswer, Finding, Fix, Subject } from "@ksbundle/matcher";
import { inert, inertLine } from "../inert.ts";
import type { Wording } from "../wording/en.ts";
import type { Context } from "./context.ts";
import { viewQuote } from "./quotes.ts";
import { runsOf } from "./runs.ts";
import { gistOfSubjects, phraseSubject, phraseSubjects, SUBJECTS_SHOWN, textOf, within } from "./subjects.ts";
import { describePeriod } from "./times.ts";
import type { FindingView, StepView } from "./types.ts";

// YAML folds a long line with a space, which Chinese does not have. What is quoted keeps its own.
const FOLD_IN_CHINESE = /“[^“”]*”|(?<=[，。；：、？！）”]) +| +(?=[（，。；“])|(?<=\p{sc=Han}) +(?=\p{sc=Han})/gu;

export function viewFinding(finding: Finding, context: Context, isRoot = true): FindingView {
  const { words } = context;
  const isUnexplained = finding.symptomOnly && isRoot;
  const subjects = phraseSubjects(finding.subjects, context);
  const down = finding.down && within(phraseSubjects(finding.down, context, finding.omitted?.down), words.outOfService);
  const all = (some: readonly Subject[] = []) =>
    some.length > SUBJECTS_SHOWN ? some.map((each) => phraseSubject(each, words)) : [];
  return {
    signature: inertLine(finding.signature),
    severity: finding.severity,
    certainty: words.certainty[finding.symptomOnly ? "unknown" : finding.confidence],
    title: prose(finding.title),
    cause: `${isUnexplained ? words.symptomOnly + words.space : ""}${prose(finding.cause)}`,
    subjects: textOf(subjects),
    down: down && textOf(down),
    phrases: { subjects, down, all: { subjects: all(finding.subjects), down: all(finding.down) } },
    gist: gistOf(finding, words),
    seen: describeSeen(finding, context),
    quotes: finding.evidence.map((evidence) => viewQuote(evidence, context)),
    checks: viewSteps(finding.checks, context),
    fixes: [
      ...viewSteps(finding.fixes, context),
      ...(finding.fixesWithheld
        ? [{ text: words.fixesWithheld(inertLine(finding.signature)), runs: [], answers: [] }]
        : []),
    ],
    adviceNote: finding.omitted?.commands ? words.commandsOmitted(finding.omitted.commands) : undefined,
    effects: finding.effects.map((effect) => viewFinding(effect, context, false)),
  };
}

/** All that follows from a finding, each effect before its own. */
export function allEffects<Node extends { effects: Node[] }>({ effects }: Node): Node[] {
  return effects.flatMap((effect) => [effect, ...allEffects(effect)]);
}

/** A signature's text as one paragraph. It holds names from the input, so backticks are quotation marks, not markup. */
export function prose(text: string): string {
  const quoted = text.replace(/`([^`]+)`/g, /\p{sc=Han}/u.test(text) ? "“$1”" : '"$1"');
  return inertLine(quoted)
    .replace(/ +/g, " ")
    .replace(FOLD_IN_CHINESE, (found) => found.trim())
    .trim();
}

function gistOf({ subjects, symptomOnly, confidence }: Finding, words: Wording): string {
  const doubt = symptomOnly ? words.doubt.unknown : confidence === "possible" && words.doubt.possible;
  const object = gistOfSubjects(subjects, words);
  return doubt ? words.aside(object, doubt).trim() : object;
}

function describeSeen({ count, firstSeen, lastSeen }: Finding, { words, clock }: Context): string | undefined {
  const [first, last] = [firstSeen ?? lastSeen, lastSeen ?? firstSeen];
  const period = first && last && describePeriod(clock.local(first), clock.local(last), words);
  if (count === undefined || count === 1) return period;
  return period ? words.aside(words.times(count), period) : words.times(count);
}

/** A step that is repeated for several subjects says its text once. */
function viewSteps(steps: readonly (Check & Partial<Fix>)[], context: Context): StepView[] {
  const { words } = context;
  const dangerOf = ({ destructive, risk = "loses-data" }: Partial<Fix>) => (destructive ? words.risk[risk] : undefined);
  return runsOf(steps, (step) => `${dangerOf(step) ?? ""} ${step.text}`).map((alike) => ({
    text: prose(alike[0].text),
    danger: dangerOf(alike[0]),
    blanks: alike.flatMap(({ blanks = [] }) => blanks),
    runs: viewRuns(alike, words),
    answers: alike.flatMap(({ answers = [] }) => answers.map((answer) => viewAnswer(answer, context))),
  }));
}

function viewAnswer({ command, lines, ...cited }: CheckAnswer, context: Context): StepView["answers"][number] {
  const { answer } = context.words;
  const say = lines ? (lines.length > 0 ? answer.shown : answer.empty) : answer.long;
  return {
    heading: say(`${context.fileName(cited)}:${cited.line}`, inertLine(command)),
    lines: lines?.map(inertLine) ?? [],
  };
}

/** One command for several hosts stands once, and so does one host for several commands. */
function viewRuns(steps: readonly Check[], words: Wording): StepView["runs"] {
  const runnable = steps.filter(({ command, host, answers }) => command ?? (!answers && host));
  const commands = runsOf(runnable, ({ command = "" }) => command).map((alike) => ({
    command: alike[0].command,
    hosts: inertLine(alike.flatMap(({ host }) => host ?? []).join(words.comma)),
  }));
  return runsOf(commands, ({ hosts }) => hosts).map((run) => ({
    where: run[0].hosts ? (run[0].command ? words.onHosts : words.doOnHosts)(run[0].hosts) : undefined,
    commands: run.flatMap(({ command }) => (command === undefined ? [] : inert(command))),
  }));
}
