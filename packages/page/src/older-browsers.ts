// Windows 7 stops at Chrome 109, one version short of these.
const ARRAY_METHODS = {
  toSorted<Item>(this: Item[], compare?: (left: Item, right: Item) => number): Item[] {
    return [...this].sort(compare);
  },
  toReversed<Item>(this: Item[]): Item[] {
    return [...this].reverse();
  },
  with<Item>(this: Item[], index: number, item: Item): Item[] {
    const copy = [...this];
    copy.splice(index, 1, item);
    return copy;
  },
};

for (const [name, value] of Object.entries(ARRAY_METHODS)) {
  if (!(name in Array.prototype)) Object.defineProperty(Array.prototype, name, { value, writable: true });
}
