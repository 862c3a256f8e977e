import type { Evidence, Finding } from "@ksbundle/matcher";
import { inert, inertLine } from "../inert.ts";
import type { Context } from "./context.ts";
import { allEffects, prose, viewFinding } from "./findings.ts";
import { viewHosts } from "./hosts.ts";
import { viewQuote } from "./quotes.ts";
import type { Item, Section } from "./types.ts";
import { cutsShort } from "./verdict.ts";

/** The lists that follow the findings; an empty one is left out. */
export function viewSections(context: Context): Section[] {
  const { report, words } = context;
  const { gaps, failedCommands, unrecognisedErrors, notChecked } = report.coverage;
  const quote = (evidence: Evidence | undefined) => evidence && viewQuote(evidence, context);
  const section = (name: keyof typeof words.section, limit: number, items: Item[]): Section => ({
    title: words.section[name],
    items,
    limit,
  });
  // Beside an established cause, unknown errors are mostly its echo.
  const showsErrors = context.verbose || report.findings.every(({ symptomOnly }) => symptomOnly);

  const notes = report.notes.map(({ title, text, signature, evidence }) => ({
    text: prose(title),
    detail: prose(text),
    signature: inertLine(signature),
    quote: quote(evidence[0]),
  }));
  const unread = gaps
    .toSorted((left, right) => Number(cutsShort(right)) - Number(cutsShort(left)))
    .map((gap) => ({ text: `${context.fileName(gap)}${words.colon}${words.gap(gap.reason, inertLine(gap.detail))}` }));
  const failures = failedCommands.map(({ command = words.aCommand, host, evidence }) => ({
    text: inertLine(host ? words.onHost(command, host) : command),
    quote: quote(evidence),
  }));
  const errors = unrecognisedErrors.map(({ count, evidence }) => ({
    text: words.times(count),
    quote: quote(evidence),
  }));
  context.isShortened ||= !showsErrors && errors.length > 0;
  const unchecked = notChecked.map(({ text, command, inCollection }) => ({
    text: prose(text),
    command: inCollection ? undefined : inert(command),
  }));
  const inBrief = (finding: Finding) => summarise(finding, context);

  return [
    section("resolved", 5, report.resolved.map(inBrief)),
    section("ignored", 5, report.ignored.map(inBrief)),
    section("notes", 10, notes),
    section("gaps", 5, unread),
    { ...section("failedCommands", 3, failures), omitted: report.omitted?.failedCommands },
    section("unrecognised", 3, showsErrors ? errors : []),
    section("hosts", Infinity, viewHosts(context)),
    section("notChecked", Infinity, unchecked),
  ].filter(({ items }) => items.length > 0);
}

function summarise(finding: Finding, context: Context): Item {
  const { words } = context;
  const { title, subjects, seen, signature, quotes } = viewFinding(finding, context);
  const effects = allEffects(finding).length;
  return {
    text: title,
    detail: [subjects, seen, effects > 0 && words.withEffects(effects)].filter(Boolean).join(words.semicolon),
    signature,
    quote: quotes[0],
  };
}
