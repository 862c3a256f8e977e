const GRAM = 5;
const TABLE_SIZE = 1 << 14;

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + GRAM; index++) hash = hash * 31 + text.charCodeAt(index);
  return hash & (TABLE_SIZE - 1);
}

/** Finds which of many phrases a text holds, in one pass over the text. */
export class PhraseIndex<Value> {
  readonly #buckets = new Array<{ phrase: string; value: Value }[] | undefined>(TABLE_SIZE).fill(undefined);
  readonly #short: { phrase: string; value: Value }[] = [];

  add(phrase: string, value: Value): void {
    const bucket = phrase.length < GRAM ? this.#short : (this.#buckets[hashAt(phrase, 0)] ??= []);
    bucket.push({ phrase, value });
  }

  find(text: string): Set<Value> {
    const found = new Set<Value>();
    for (let start = 0; start + GRAM <= text.length; start++) {
      const bucket = this.#buckets[hashAt(text, start)];
      if (bucket) for (const { phrase, value } of bucket) if (text.startsWith(phrase, start)) found.add(value);
    }
    for (const { phrase, value } of this.#short) if (text.includes(phrase)) found.add(value);
    return found;
  }
}
