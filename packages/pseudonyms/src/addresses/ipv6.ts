import { afterEscape, WORD_START } from "../escapes.ts";
import { randomBelow } from "../random.ts";
import { fromBits, PrefixTree, toBits } from "./prefix-tree.ts";

const COLON = /:|%3A/i;
const MAY_HOLD = /::|%3A%3A|(?::[\da-f]{1,4}){7}|(?:%3A[\da-f]{1,4}){7}|ip6\.arpa/i;
const GROUPS = new RegExp(
  String.raw`${WORD_START}[\da-f]{1,4}(?:(?::|%3A){1,2}[\da-f]{1,4}(?![\da-z])){0,9}(?:::|%3A%3A)?(?![\da-z])`,
  "gi",
);
const REVERSED = /(?:[\da-f]\.){32}(?=ip6\.arpa)/gi;
const LINK_LOCAL = "fe80";
/** Global, unique local and link-local addresses, and pseudonyms. Anything else is code, as in `face::add`. */
const IN_USE = /^(?:[2-4]|f[cde])/;
const NOBODYS = /^fe[08]0(?::0000){6}:00/;

/** Puts what `rename` returns for each address. Both are eight groups of four digits. */
export function replaceIpv6(text: string, rename: (address: string) => string | undefined): string {
  if (!MAY_HOLD.test(text)) return text;
  const renamed = (address?: string) =>
    address && IN_USE.test(address) && !NOBODYS.test(address) ? rename(address) : undefined;
  return text
    .replace(REVERSED, (found) => {
      const digits = found.toLowerCase().split(".").reverse().join("");
      const pseudonym = renamed(digits.replace(/.{4}(?!$)/g, "$&:"));
      return pseudonym ? `${Array.from(pseudonym.replaceAll(":", "")).reverse().join(".")}.` : found;
    })
    .replace(GROUPS, (found, at: number) => {
      const colon = COLON.exec(found)?.[0];
      if (!colon) return found;
      const lead = found.slice(0, afterEscape(text, at) - at);
      const written = found.slice(lead.length).split(COLON).join(":");
      // Java and netstat write a port behind an address without brackets.
      const port = expand(written) ? "" : (/:\d+$/.exec(written)?.[0] ?? "");
      const pseudonym = renamed(expand(written.slice(0, written.length - port.length)));
      if (!pseudonym) return found;
      const spelled = written.includes("::")
        ? shorten(pseudonym)
        : pseudonym.replace(/\b0{1,3}/g, /\b0\w/.test(written) ? "$&" : "");
      return lead + ((/[A-F]/.test(written) ? spelled.toUpperCase() : spelled) + port).replaceAll(":", colon);
    });
}

function expand(address: string): string | undefined {
  const [head = [], tail, more] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const missing = 8 - head.length - (tail?.length ?? 0);
  // Eight pairs are a WWN or a fingerprint, and fail at `IN_USE`.
  if (more || (tail ? missing < 1 : missing !== 0)) return undefined;
  const groups = [...head, ...Array<string>(missing).fill("0"), ...(tail ?? [])];
  return groups.map((group) => group.toLowerCase().padStart(4, "0")).join(":");
}

function shorten(address: string): string {
  return new URL(`http://[${address}]`).hostname.slice(1, -1);
}

const bitsOf = (address: string) =>
  toBits(
    address.split(":").map((group) => parseInt(group, 16)),
    16,
  );

/** Adds pseudonyms in 4000::/4, which is unassigned. Groups of zeros, the zeros that end a network and the last byte stay. */
export function assignIpv6(addresses: Iterable<string>, table: Map<string, string>): void {
  const tree = new PrefixTree();
  const blocks = new Map([[LINK_LOCAL, LINK_LOCAL]]);
  for (const [real, pseudonym] of table) {
    tree.remember(bitsOf(real), bitsOf(pseudonym), 16);
    blocks.set(real.slice(0, 4), pseudonym.slice(0, 4));
  }
  const sorted = [...addresses].sort();
  const taken = new Set([...blocks.values(), ...[...table.keys(), ...sorted].map((address) => address.slice(0, 4))]);
  for (const address of sorted.filter((each) => !table.has(each))) {
    let block = blocks.get(address.slice(0, 4));
    // Past 4000::/4, should that ever be full.
    for (let number = 0x4000 + randomBelow(0x1000); block === undefined; number++)
      if (!taken.has(number.toString(16))) block = number.toString(16);
    taken.add(block);
    blocks.set(address.slice(0, 4), block);
    const bits = bitsOf(address);
    const zerosFrom = bits.lastIndexOf("1") + 1;
    const shouldStay = (at: number) =>
      at >= Math.min(zerosFrom, 120) || bits.startsWith("0".repeat(at < 112 ? 16 : 8), at - (at % 16));
    const groups = fromBits(tree.rename(bits, 16, shouldStay), 16);
    table.set(address, [block, ...groups.map((group) => group.toString(16).padStart(4, "0"))].join(":"));
  }
}
