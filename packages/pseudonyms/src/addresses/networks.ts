import { anyOf } from "../random.ts";
import { fromBits, PrefixTree, toBits } from "./prefix-tree.ts";

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
const numbersOf = (network: string) => network.split(".").map(Number);
const bitsOf = (network: string) => toBits(numbersOf(network), 8);

/** Pseudonyms begin with 240 to 254, which are reserved. Signatures that know a private range know its block here too. */
const PRIVATE_BLOCKS = [
  [10, 240],
  [172, 241],
  [192, 242],
  [100, 243],
  [11, 244],
] as const;
const SPARE_BLOCKS = range(245, 254);
const PUBLIC_BLOCKS = range(1, 223).filter((block) => block !== 127);
/** Installers' own Service ranges tell nothing of a site, and signatures know them. Only their first number changes. */
const DEFAULT_RANGE = /^10\.(?:(?:43|68|96|233|254)\.0|152\.183)$/;
const USUAL_RANGES = ["10.96.0", "10.233.0"];

/**
 * Adds pseudonyms for IPv4 networks, each given with the shortest prefix that it was written with. The zeros that end a
 * network's address stay, so that a range still starts where its CIDR says, and its first address is still the first.
 */
export function assignIpv4(networks: ReadonlyMap<string, number>, table: Map<string, string>): void {
  const tree = new PrefixTree();
  const blocks = new Map<number | undefined, number | undefined>(PRIVATE_BLOCKS);
  for (const [real, pseudonym] of table) {
    tree.remember(bitsOf(real), bitsOf(pseudonym), 8);
    blocks.set(numbersOf(real)[0], numbersOf(pseudonym)[0]);
  }
  const all = [...table.keys(), ...networks.keys()];
  for (const network of [...USUAL_RANGES, ...all.filter((each) => DEFAULT_RANGE.test(each))])
    tree.rename(bitsOf(network), 8, () => true);

  const real = new Set([...blocks.keys(), 169, ...all.map((network) => numbersOf(network)[0])]);
  const freeBlock = (own?: number) => {
    const taken = new Set(blocks.values());
    const free = [...SPARE_BLOCKS, ...PUBLIC_BLOCKS].filter((block) => !taken.has(block));
    const unseen = free.filter((block) => !real.has(block));
    const choices = [
      unseen.filter((block) => SPARE_BLOCKS.includes(block)),
      unseen,
      free.filter((block) => block !== own),
      free,
    ];
    return anyOf(choices.find((each) => each.length > 0) ?? []);
  };

  const wanted = [...networks].map(([network, prefixLength]) => ({ network, prefixLength, bits: bitsOf(network) }));
  // In rising order, so that a range's start comes before the addresses in it.
  for (const { network, prefixLength, bits } of wanted.sort((left, right) => (left.bits < right.bits ? -1 : 1))) {
    if (table.has(network)) continue;
    const [block] = numbersOf(network);
    if (!blocks.has(block)) blocks.set(block, freeBlock(block));
    const zerosFrom = Math.max(bits.lastIndexOf("1") + 1, Math.min(prefixLength, 16));
    // A later run may bring x.y.0.1, which must still look like the start of a Service range.
    const leadsToZero = (at: number) =>
      (block === 10 || block === 172) && at >= 16 && !bits.slice(16, at).includes("1");
    const rest = tree.rename(bits, 8, (at) => at >= zerosFrom || leadsToZero(at));
    table.set(network, [blocks.get(block), ...fromBits(rest, 8)].join("."));
  }
}
