/** The value under `key`, made by `create` if there is none yet. */
export function ensure<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) ensure(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The first item of each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return [...items].filter((item) => {
    const key = keyOf(item);
    return !seen.has(key) && seen.add(key);
  });
}

export function isDefined<Value>(value: Value | undefined): value is Value {
  return value !== undefined;
}

/** Orders by code point, so that no locale changes a report. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}

/** A copy that does not keep alive the large text that it was cut from. */
export function detach(text: string): string {
  // Cutting a joined string makes the engine copy it, at a fraction of what `structuredClone` costs.
  return ` ${text}`.slice(1);
}
