const GRAM = 5;
const HASH_MASK = (1 << 15) - 1;

/** Moves the hash on by a character. Each moves the others three bits up, so only the last `GRAM` of them count. */
function roll(hash: number, code: number): number {
  return ((hash << 3) ^ code) & HASH_MASK;
}

interface Entry<Value> {
  phrase: string;
  value: Value;
  /** Where in the phrase the gram that it is filed under ends. */
  end: number;
}

/** Finds which of many phrases a text holds, in one pass over the text. */
export class PhraseIndex<Value> {
  readonly #buckets = new Array<Entry<Value>[] | undefined>(HASH_MASK + 1).fill(undefined);
  readonly #short: Entry<Value>[] = [];

  /** Many phrases start alike, so each is filed under its first gram that no other has taken, or else its last. */
  add(phrase: string, value: Value): void {
    let hash = 0;
    let end = 0;
    while (end < phrase.length && (end < GRAM || this.#buckets[hash])) hash = roll(hash, phrase.charCodeAt(end++));
    const bucket = end < GRAM ? this.#short : (this.#buckets[hash] ??= []);
    bucket.push({ phrase, value, end });
  }

  find(text: string): Set<Value> {
    const found = new Set<Value>();
    const buckets = this.#buckets;
    for (let at = 1, hash = 0; at <= text.length; at++) {
      hash = roll(hash, text.charCodeAt(at - 1));
      const bucket = buckets[hash];
      if (bucket === undefined) continue;
      for (const { phrase, value, end } of bucket) {
        const start = at - end;
        const endsAlike = text.charCodeAt(start + phrase.length - 1) === phrase.charCodeAt(phrase.length - 1);
        if (endsAlike && text.startsWith(phrase, start)) found.add(value);
      }
    }
    for (const { phrase, value } of this.#short) if (text.includes(phrase)) found.add(value);
    return found;
  }
}
