import { isDefined, uniqueBy } from "@ksbundle/cluster";
import type { Check, Fix, Language, Risk } from "../types/report.ts";
import type { Step } from "../types/signature.ts";
import { labelOf } from "./alternatives.ts";
import { applies, isAmong } from "./conditions.ts";
import { blanksIn, fillCheck, fillFix, fillText, inLanguage, namesIn, valueOf, type Names } from "./fill.ts";

/** What is known of one subject of a finding. */
export interface Facts {
  names: Names;
  /** The names without those that are a best guess. */
  stated: Names;
  /** The cause is only `possible`, for this subject or for what it follows from. */
  isDoubtful: boolean;
  /** The fault need not be on the host that reported it. */
  isSecondHand: boolean;
  /** The finding does not list this subject, because it has a more exact one. */
  isVague?: boolean;
}

export function riskOf({ risk, destructive }: Step): Risk | undefined {
  return risk ?? (destructive ? "loses-data" : undefined);
}

export function checksFor(steps: readonly Step[], subjects: readonly Facts[], language: Language): Check[] {
  const namesFor = (step: Step, { names }: Facts) => (applies(step, names) ? names : undefined);
  return print(steps, subjects, language, namesFor, fillCheck).map(({ check }) => check);
}

export function fixesFor(steps: readonly Step[], subjects: readonly Facts[], language: Language): Fix[] {
  return print(steps, subjects, language, namesForFix, fillFix).map(({ step, check }) => {
    const risk = riskOf(step);
    return { ...check, destructive: risk !== undefined, risk };
  });
}

/** Variants of one step follow each other and share their text, which alternatives then say once. */
function print(
  steps: readonly Step[],
  subjects: readonly Facts[],
  language: Language,
  namesFor: (step: Step, facts: Facts) => Names | undefined,
  fillCommand: typeof fillFix,
): { step: Step; check: Check }[] {
  const printed = steps.flatMap((step) => {
    const fitting = meantBy(step, subjects)
      .map((facts) => namesFor(step, facts))
      .filter(isDefined);
    const filled = fullest(step, fitting).map((names) => {
      const open = Object.entries(step.site ?? {}).filter(([name]) => valueOf(names, name) === undefined);
      const label = open.length > 0 ? labelOf(Object.fromEntries(open), language) : undefined;
      return { step, check: fill(step, names, language, fillCommand), label };
    });
    return uniqueBy(filled, ({ check: { command, host = "" } }) => (command === undefined ? "" : `${command} ${host}`));
  });
  const gap = language === "zh" ? "" : " ";
  return printed.map(({ step, check, label }) => {
    if (label === undefined) return { step, check };
    const variants = printed.filter((each) => each.label && each.check.command && each.check.text === check.text);
    const text = !variants.some((each) => each.step !== step)
      ? [label, check.text]
      : variants[0]?.step === step
        ? [check.text, label]
        : [label];
    return { step, check: { ...check, text: text.join(gap), alternative: label } };
  });
}

/** Whether a step is left out only because the cause is in doubt. */
export function withholdsFixes(steps: readonly Step[], subjects: readonly Facts[]): boolean {
  if (!subjects[0]?.isDoubtful) return false;
  return steps.some(
    (step) =>
      !subjects.some((facts) => namesForFix(step, facts)) &&
      meantBy(step, subjects).some((facts) => namesForFix(step, { ...facts, isDoubtful: false })),
  );
}

/** A vague subject may be an exact one seen from afar, so a step that is ruled out for those gets nothing from its ignorance. */
function meantBy(step: Step, subjects: readonly Facts[]): Facts[] {
  const { unless = {}, site = {} } = step;
  const placed = subjects.map((facts) => whereItRuns(step, facts));
  const exact = placed.filter(({ isVague }) => !isVague);
  const rulingOut = [
    ...Object.keys(unless).filter((name) => exact.some(({ names }) => isAmong(valueOf(names, name), unless[name]))),
    ...Object.keys(site).filter((name) => exact.some(({ names }) => valueOf(names, name))),
  ];
  return placed.filter(({ isVague, names }) => !isVague || rulingOut.every((name) => valueOf(names, name)));
}

/** A step for another machine, such as an NFS server, knows nothing of that machine's runtime and system. */
function whereItRuns({ host }: Step, facts: Facts): Facts {
  if (host === undefined || namesIn(host).some((name) => /^(?:host|memberHost|seedHost|loggedOn)$/.test(name)))
    return facts;
  const unknown = { runtime: undefined, os: undefined, kernel: undefined };
  return { ...facts, names: { ...facts.names, ...unknown }, stated: { ...facts.stated, ...unknown } };
}

/** A risky step needs a cause that is at least likely, takes no guess for a target, and runs on no guessed host. */
function namesForFix(step: Step, { names, stated, isDoubtful, isSecondHand }: Facts): Names | undefined {
  if (!riskOf(step)) return applies(step, names) ? names : undefined;
  const hasNoPlace = isSecondHand && stated.host === undefined && namesIn(step.host ?? "").includes("host");
  return !isDoubtful && !hasNoPlace && applies(step, stated) && applies(step, names) ? stated : undefined;
}

/** A step with blanks adds nothing beside the same step filled in. */
function fullest({ command = "", host = "" }: Step, subjects: readonly Names[]): Names[] {
  const blanks = subjects.map((names) => namesIn(command + host).filter((name) => !valueOf(names, name)).length);
  return subjects.filter((_, index) => blanks[index] === Math.min(...blanks));
}

function fill(step: Step, names: Names, language: Language, fillCommand: typeof fillFix): Check {
  const knowsHost = namesIn(step.host ?? "").every((name) => valueOf(names, name) !== undefined);
  const command = step.command && fillCommand(step.command, names);
  const blanks = blanksIn(command ?? "", step.command ?? "");
  return {
    text: fillText(inLanguage(step.text, language), names),
    command,
    blanks: blanks.length > 0 ? blanks : undefined,
    host: knowsHost && step.host ? fillText(step.host, names) : undefined,
  };
}
