import { Memo, pathsOfOwnCopy, uniqueBy, type Message } from "@ksbundle/cluster";
import { flatten, squash } from "@ksbundle/parser";
import type { MessageClause, MessageTest, ObjectClause, Signature } from "../types/signature.ts";
import { capture, captureNames, type Values } from "./patterns.ts";
import { PhraseIndex, reduce } from "./phrase-index.ts";
import { anchorsOf } from "./phrases.ts";

/** One message test of a signature, and the part that it plays there. */
export interface Rule {
  id: number;
  /** `copy` shows that the speaker is an application's own copy of the signature's component. */
  role: "clause" | "end" | "condition" | "copy";
  signature: Signature;
  test: MessageClause;
  anchors: string[];
}

export interface RuleMatch {
  rule: Rule;
  /** The phrase by which to find the line. */
  words: string | undefined;
  /** What the test's own pattern captured. */
  values: Values;
}

/** What decides which rules a message matches. */
export type Wording = Pick<Message, "text" | "carrier" | "source" | "level" | "speaker" | "time" | "program">;

// Patterns see no more of a message than this, which bounds the time that one line can take.
const PATTERN_REACH = 16_384;

/** The message tests of all signatures, indexed by their phrases. */
export class RuleSet {
  readonly rules: Rule[] = [];
  readonly objectClauses: { signature: Signature; clause: ObjectClause }[] = [];
  readonly #index = new PhraseIndex<Rule>();
  readonly #squashed = new Memo(squash);
  readonly #reduced = new Memo(reduce);

  constructor(signatures: readonly Signature[]) {
    for (const signature of signatures) {
      for (const clause of signature.match ?? []) {
        if ("fields" in clause) {
          this.objectClauses.push({ signature, clause });
          continue;
        }
        this.#add("clause", signature, clause);
        if (clause.alongside) this.#add("condition", signature, clause.alongside);
        if (clause.without) this.#add("condition", signature, clause.without);
      }
      for (const test of signature.endedBy ?? []) this.#add("end", signature, test);
    }
    for (const signature of uniqueBy(signatures, ({ component }) => component)) {
      if (signature.component) this.#add("copy", signature, { any: pathsOfOwnCopy(signature.component) });
    }
  }

  /** The rules that the text may match, be it with other digits. */
  candidatesFor(text: string): Rule[] {
    const candidates = this.#index.find(unescaped(text));
    const reduced = candidates.length > 0 ? reduce(unescaped(text)) : "";
    const mayHold = (phrase: string) => reduced.includes(this.#reduced.get(phrase));
    return candidates.filter(({ test: { all, any } }) => all?.every(mayHold) !== false && any?.some(mayHold) !== false);
  }

  /** The rules whose words the text has, whoever said it. */
  matchText(text: string): RuleMatch[] {
    const candidates = this.#index.find(unescaped(text));
    if (candidates.length === 0) return [];
    const squashed = squash(unescaped(text));
    const holds = (phrase: string) => squashed.includes(this.#squashed.get(phrase));
    const matches: RuleMatch[] = [];
    let flat: string | undefined;
    // Several signatures end with the same words, such as a pulled image.
    const captured = new Memo((pattern: string) => capture(pattern, (flat ??= flatten(text.slice(0, PATTERN_REACH)))));
    for (const rule of candidates) {
      const { all, any, none, pattern } = rule.test;
      if (all?.every(holds) === false || any?.some(holds) === false || none?.some(holds)) continue;
      const values = pattern === undefined ? {} : captured.get(pattern);
      if (!values) continue;
      matches.push({ rule, words: rule.anchors.find(holds), values });
    }
    return matches.sort((left, right) => left.rule.id - right.rule.id);
  }

  #add(role: Rule["role"], signature: Signature, test: MessageTest): void {
    const rule = { id: this.rules.length, role, signature, test, anchors: anchorsOf(test) };
    this.rules.push(rule);
    for (const anchor of rule.anchors.length > 0 ? rule.anchors : [""]) this.#index.add(anchor, rule);
  }
}

function unescaped(text: string): string {
  return text.includes("\\u00") ? flatten(text) : text;
}

/** The match's values with those of its signature's `captures`: all of them, or at least the `wanted` ones. */
export function capturedValues({ rule, values }: RuleMatch, text: string, wanted?: readonly string[]): Values {
  const patterns = (rule.role === "condition" ? [] : (rule.signature.captures ?? [])).filter(
    (pattern) => !wanted || captureNames(pattern).some((name) => wanted.includes(name)),
  );
  const flat = patterns.length > 0 ? flatten(text.slice(0, PATTERN_REACH)) : "";
  return patterns.reduce((known, pattern) => {
    const isAnswered = captureNames(pattern).every((name) => name in known);
    return isAnswered ? known : { ...capture(pattern, flat), ...known };
  }, values);
}

/** Whether the message came by a way, at a level and from a speaker that the test admits. */
export function admits({ carriers, levels, from }: MessageTest, message: Wording): boolean {
  const { carrier, level, speaker } = message;
  return (
    (!carriers || carriers.includes(carrier) || (carriers.includes("text") && isTextBelowPrompt(message))) &&
    (!levels || !level || levels.includes(level)) &&
    (!from || !speaker || from.some((name) => speaker.toLowerCase().includes(name.toLowerCase())))
  );
}

/** Without the prompt above it, a pasted line with no header of its own would have been loose text. */
function isTextBelowPrompt({ carrier, source, level, time, program }: Wording): boolean {
  return carrier === "log" && !source.layout && !level && !time && !program;
}
