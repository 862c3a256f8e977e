import { redact } from "@ksbundle/redact";
import { compareText, detach } from "../collections.ts";
import { pin, toEvidence, type Quote } from "../evidence/quote.ts";
import type { Message } from "../messages/message.ts";
import type { Coverage } from "../types/report.ts";

const TRACKED = 1000;
const REPORTED = 10;
const TEMPLATE_LENGTH = 200;
const VARIABLE = /"[^"]*"|[^\s"=(),[\]{}]*\d[^\s"=(),[\]{}]*/g;

/** What lines that differ only in names and numbers share. A structured record's opening quote is its message. */
function templateOf(text: string): string {
  const head = text.slice(0, TEMPLATE_LENGTH * 2).replace(/\s+/g, " ");
  return head
    .replace(VARIABLE, (part, at: number) =>
      part.startsWith('"') && /^[^\d]*$/.test(part) && (part.includes(" ") || at === 0) ? part : "<*>",
    )
    .slice(0, TEMPLATE_LENGTH);
}

/** Counts the error lines that no signature knows. */
export class UnrecognisedErrors {
  readonly #groups = new Map<string, { count: number; quote: Quote }>();
  readonly #unpinned: { quote: Quote }[] = [];

  add({ level, text, quote, count = 1 }: Message): void {
    if (level !== "error" && level !== "fatal") return;
    const template = templateOf(text);
    const known = this.#groups.get(template);
    if (known) known.count += count;
    else {
      if (this.#groups.size >= TRACKED) this.#forgetRarest();
      const group = { count, quote };
      this.#groups.set(detach(template), group);
      this.#unpinned.push(group);
    }
  }

  release(): void {
    for (const group of this.#unpinned.splice(0)) group.quote = pin(group.quote);
  }

  mostFrequent(): Coverage["unrecognisedErrors"] {
    return this.#ranked()
      .slice(0, REPORTED)
      .map(([template, { count, quote }]) => {
        const evidence = toEvidence(quote);
        return { template: onlyWordsOf(evidence.text, redact(template)), count, evidence };
      });
  }

  #ranked() {
    return [...this.#groups].sort((left, right) => right[1].count - left[1].count || compareText(left[0], right[0]));
  }

  #forgetRarest(): void {
    for (const [template] of this.#ranked().slice(TRACKED / 2)) this.#groups.delete(template);
  }
}

/** A template has lost the context by which a secret is known, so it keeps only what the masked line still shows. */
function onlyWordsOf(masked: string, template: string): string {
  return template
    .replace(/[\p{L}_]{3,}/gu, (word) => (masked.includes(word) ? word : "<*>"))
    .replace(/<\*>(?:\W{0,3}<\*>)+/g, "<*>");
}
