/** A small seeded generator (mulberry32), so that each run measures the same bytes. */
export function createRandom(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  const word = (alphabet, length) => Array.from({ length }, () => alphabet[below(alphabet.length)]).join("");
  const hex = (length) => word("0123456789abcdef", length);
  return {
    below,
    hex,
    pick: (items) => items[below(items.length)],
    suffix: (length) => word("bcdfghjklmnpqrstvwxz2456789", length),
    uid: () => [8, 4, 4, 4, 12].map(hex).join("-"),
  };
}
