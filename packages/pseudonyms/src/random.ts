const pool = new Uint16Array(1024);
let left = 0;

/** Pseudonyms are drawn and not derived, so only the map leads back to a name. */
export function randomBelow(limit: number): number {
  if (left === 0) left = crypto.getRandomValues(pool).length;
  return (pool[--left] ?? 0) % limit;
}

export function anyOf<Item>(items: ArrayLike<Item>): Item | undefined {
  return items[randomBelow(items.length)];
}
