import {
  detach,
  ensure,
  keyOf,
  Memo,
  secondsBetween,
  subject,
  type Log,
  type Message,
  type Snapshot,
  type Source,
  type Subject,
} from "@ksbundle/cluster";
import { flatten, objectNamedIn } from "@ksbundle/parser";
import { redact } from "@ksbundle/redact";
import { namesIn } from "../advice/fill.ts";
import type { BuiltinSignature } from "../checks/define.ts";
import { pin } from "../evidence/quote.ts";
import { captureNames, type Values } from "../rules/patterns.ts";
import { admits, capturedValues, type Rule, type RuleMatch, type RuleSet, type Wording } from "../rules/rule-set.ts";
import { windowOf } from "../rules/window.ts";
import type { MessageTest, Signature } from "../types/signature.ts";
import { lastLineOf, lessSure, type Match } from "./match.ts";

const REMEMBERED_TEXTS = 4096;
// A text that matches nothing is remembered only if it is this short, and so likely to come again.
const SHORT_TEXT = 80;
const LONGEST_TEXT = 2000;

/** What a text means, whoever says it and whenever. */
interface Reading {
  text: string;
  named: Subject | undefined;
  /** With the values that tell one match from another. The rest are captured only for a match's first message. */
  fits: (RuleMatch & { telling: Values; values: Values; all?: Values })[];
}

const NOTHING: Reading = { text: "", named: undefined, fits: [] };

/** Folds messages into matches. It keeps counts, times and samples, never the messages. */
export class Fold {
  /** How many matches it holds. */
  size = 0;
  readonly #rules: RuleSet;
  /** By the log or else the file, and then by rule and subject. */
  readonly #matches = new Map<Log | Source, Map<string, Match & { rule: Rule }>>();
  readonly #conditions = new Map<MessageTest, Set<Source>>();
  readonly #readings = new Map<string, Reading>();
  readonly #unpinned = new Set<Match>();
  /** Messages that differ in these captures are about different things. */
  readonly #tellingNames = new Memo((signature: Signature) => [
    ...namesIn(Object.values(signature.subject ?? {}).join()),
    ...(signature.endedBy ?? []).flatMap((test) => captureNames(test.pattern ?? "")),
  ]);

  constructor(rules: RuleSet) {
    this.#rules = rules;
  }

  /** Returns the rules that matched. Those that `skip` accepts are left out. */
  add(message: Message, skip?: (rule: Rule) => boolean): Rule[] {
    const reading = this.#read(message.text);
    const matched: Rule[] = [];
    for (const fit of reading.fits) {
      const { rule } = fit;
      if (!admits(rule.test, message) || skip?.(rule)) continue;
      if (rule.role === "condition") ensure(this.#conditions, rule.test, () => new Set()).add(message.source);
      else {
        const match = this.#count(fit, message, reading);
        const previous = matched.findLast(({ role }) => role === rule.role);
        if (previous?.signature === match.signature) match.repeats = (match.repeats ?? 0) + (message.count ?? 1);
      }
      matched.push(rule);
    }
    return matched;
  }

  /** A condition is only noted, once for each file. */
  mayMatch(message: Wording): boolean {
    const isNoted = ({ role, test }: Rule) => role === "condition" && this.#conditions.get(test)?.has(message.source);
    return this.#rules.candidatesFor(message.text).some((rule) => admits(rule.test, message) && !isNoted(rule));
  }

  /** Lets go of the text that was read so far, but for the samples. */
  release(): void {
    for (const match of this.#unpinned) match.cite = match.cite.map((each) => ("text" in each ? pin(each) : each));
    this.#unpinned.clear();
  }

  /** By rule, and then in the Snapshot's order of files. */
  matches(role: "clause" | "end" | "copy", cluster: Snapshot): Match[] {
    return [...cluster.files]
      .flatMap(([source, { logs }]) => [source, ...logs])
      .flatMap((place) => [...(this.#matches.get(place)?.values() ?? [])])
      .filter(({ rule }) => rule.role === role)
      .sort((left, right) => left.rule.id - right.rule.id)
      .map(inLogOrder);
  }

  /** The files that hold the message of an `alongside` or a `without`. */
  sourcesOf(test: MessageTest): Iterable<Source> {
    return this.#conditions.get(test) ?? [];
  }

  #read(text: string): Reading {
    const remembered = this.#readings.get(text);
    if (remembered) return remembered;
    const fitting = this.#rules.matchText(text);
    if (fitting.length === 0 && text.length > SHORT_TEXT) return NOTHING;
    if (this.#readings.size >= REMEMBERED_TEXTS) this.#readings.clear();
    const kept = detach(text);
    const named = fitting.length > 0 ? objectNamedIn(kept) : undefined;
    const placing = named ? ["host"] : ["host", "pod", "namespace"];
    const fits = fitting.map(({ rule, words, values }) => {
      const fit = { rule, words, values: detachValues(values) };
      return { telling: capturedValues(fit, kept, [...placing, ...this.#tellingNames.get(rule.signature)]), ...fit };
    });
    const reading = { text: kept, named, fits };
    this.#readings.set(kept, reading);
    return reading;
  }

  #count(fit: Reading["fits"][number], message: Message, { text, named }: Reading): Match {
    const { rule, words, telling } = fit;
    const { log, event, source } = message;
    const captured = telling.pod ? subject("Pod", telling.pod, telling.namespace ?? log?.pod?.namespace) : undefined;
    const about = message.about ?? named ?? captured ?? log?.pod;
    const host = message.host ?? telling.host;
    const isJudged = hasCheckOfMatches(rule.signature);
    const names = this.#tellingNames.get(rule.signature).map((name) => telling[name] ?? "");
    const own = event ? `${event.objectKey} ${event.place.span.startLine}` : isJudged && !log ? text : "";
    const key = `${rule.id}|${message.carrier}|${host ?? ""}|${keyOf(about)}|${names.join("|")}|${own}`;

    // In JSON and YAML an event's reason stands on a line of its own, which says less than its message.
    const isReason = words !== undefined && event?.reason?.startsWith(words.replace(/: $/, ""));
    const sample =
      "of" in message.at
        ? { ...message.at, words: [words ?? [], message.at.words ?? []].flat() }
        : { text: message.at.text, span: message.at.span, words: isReason ? event?.message?.slice(0, 40) : words };
    const matches = ensure(this.#matches, log ?? source, () => new Map<string, Match & { rule: Rule }>());
    let match = matches.get(key);
    if (match) extend(match, message, sample);
    else {
      // An ending is only compared with other matches, never shown.
      fit.all ??= rule.role === "end" ? fit.values : withoutSecrets(detachValues(capturedValues(fit, text)), text);
      // Node.js 20 gives `{ ...one, more }` a hidden class of its own each time, which takes more room than the match.
      match = Object.assign(startMatch(rule, message), {
        rule,
        about,
        host: host && detach(host),
        values: fit.all,
        cite: [sample],
      });
      matches.set(detach(key), match);
      this.size++;
    }
    if (isJudged) match.text = flatten(text.slice(0, LONGEST_TEXT));
    if (log || message.carrier === "text") this.#unpinned.add(match);
    return match;
  }
}

function hasCheckOfMatches({ stateChecks }: BuiltinSignature): boolean {
  return stateChecks?.some(({ each }) => each === "match") ?? false;
}

function detachValues(values: Values): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, detach(value)]));
}

function startMatch({ signature, test }: Rule, message: Message): Omit<Match, "cite" | "values"> {
  const { carrier, source, at, count = 1, log, event } = message;
  const confidence = test.confidence ?? "likely";
  const time = message.time && detach(message.time);
  const line = "of" in at ? at.of : at.span;
  return {
    signature,
    clause: test,
    carrier,
    source,
    messageKey: `${source.input} ${source.file}:${"startLine" in line ? line.startLine : 0} ${event?.objectKey ?? ""}`,
    container: message.container,
    program: message.program && detach(message.program),
    isRelayed: test.relayed === true || message.isRelayed,
    confidence: carrier === "text" ? lessSure(confidence) : confidence,
    count,
    firstSeen: event?.firstSeen ?? time,
    lastSeen: time,
    burst: { count, since: time },
    log,
    event,
  };
}

/** A capture goes into the advice, so it must be something that masking leaves standing. */
function withoutSecrets(values: Values, text: string): Values {
  const entries = Object.entries(values);
  if (entries.length === 0) return values;
  const masked = flatten(redact(text));
  return Object.fromEntries(entries.filter(([, value]) => masked.includes(value)));
}

/** The last message is the last in the text, whatever its time. */
function extend(match: Match, { time, count = 1 }: Message, sample: Match["cite"][number]): void {
  const { lastSeen } = match;
  match.count += count;
  match.cite[1] = sample;
  const isAnotherMinute = time && lastSeen && !time.startsWith(lastSeen.slice(0, lastSeen.indexOf(":") + 3));
  const hasPaused = isAnotherMinute && (secondsBetween(lastSeen, time) ?? 0) > windowOf(match.signature);
  if (hasPaused || !match.burst) match.burst = { count, since: time };
  else match.burst.count += count;
  match.firstSeen ??= time;
  match.lastSeen = time ?? lastSeen;
}

/** Turns round what a log tells newest first, and notes for how long the log went on. */
function inLogOrder(match: Match): Match {
  const { log, firstSeen, lastSeen, count, host, program } = match;
  if (!log) return match;
  const turned = log.isNewestFirst
    ? {
        ...match,
        firstSeen: lastSeen,
        lastSeen: firstSeen,
        burst: { count, since: lastSeen },
        cite: match.cite.toReversed(),
      }
    : match;
  const quietSeconds = log.secondsAfter({
    startLine: lastLineOf(turned),
    time: turned.lastSeen,
    host: log.pod ? undefined : host,
    program,
  });
  return { ...turned, quietSeconds };
}
