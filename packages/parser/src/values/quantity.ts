const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:[eE]([+-]?\d+)| ?([numkKMGTPE]?)(i?)(B?))$/;
const POWERS: Record<string, number> = { n: -3, u: -2, m: -1, k: 1, K: 1, M: 2, G: 3, T: 4, P: 5, E: 6 };
const LONGEST = 64;

/**
 * Turns a Kubernetes quantity (`250m`, `1.5Gi`, `12e6`) or a size as etcdctl and Docker print it (`2.1 GB`, `7.6GiB`)
 * into a number of cores or bytes. Gives `undefined` for anything else.
 */
export function parseQuantity(text: string): number | undefined {
  const match = text.length > LONGEST ? null : QUANTITY.exec(text.trim());
  if (!match) return undefined;
  const [, amount = "", exponent, prefix = "", binary, bytes] = match;
  const power = POWERS[prefix] ?? 0;
  if (binary) return power > 0 ? Number(amount) * 1024 ** power : undefined;
  if (bytes && power < 0) return undefined;
  // Read as one literal, since 100 * 0.001 is not exactly 0.1.
  const value = Number(`${amount}e${exponent ?? power * 3}`);
  return Number.isFinite(value) ? value : undefined;
}
