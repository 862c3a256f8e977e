import { WORD_START } from "../escapes.ts";
import { randomBelow } from "../random.ts";

const MAY_HOLD = /(?:[-:]|%3A)[\da-f]{2}(?:[-:]|%3A)[\da-f]{2}(?:[-:]|%3A)[\da-f]{2}(?:[-:]|%3A)[\da-f]{2}/i;
const PAIRS = new RegExp(String.raw`${WORD_START}[\da-f]{2}(:|-|%3A)[\da-f]{2}(?:\1[\da-f]{2}){4,}(?![\da-z])`, "gi");
// enx525400a1b2c3
const BARE = /(?<![\da-f])[\da-f]{12}(?![\da-f])/gi;
/** Nothing, broadcast, Calico's, and multicast. */
const NOBODYS = /^(?:(..)(?::\1){5}|01:00:5e|01:80:c2|33:33)/;

/** Puts what `rename` returns for each address. One that is not sure may be a date or an id. */
export function replaceMac(text: string, rename: (address: string, isSure: boolean) => string | undefined): string {
  const renamed = (pairs: string[], isSure: boolean) => {
    const written = pairs.join(":");
    const pseudonym = NOBODYS.test(written.toLowerCase()) ? undefined : rename(written.toLowerCase(), isSure);
    return (/[A-F]/.test(written) ? pseudonym?.toUpperCase() : pseudonym)?.split(":") ?? pairs;
  };
  const withoutBare = text.replace(BARE, (found) => renamed(found.match(/../g) ?? [], false).join(""));
  if (!MAY_HOLD.test(text)) return withoutBare;
  return withoutBare.replace(PAIRS, (found, joint: string) => {
    const pairs = found.split(joint);
    // The kernel logs a frame's two addresses and its type in one, and DHCP puts a type in front.
    const starts = { 6: [0], 7: [1], 14: [0, 6] }[pairs.length] ?? [];
    const isSure = joint !== "-" || /[a-f]/i.test(found);
    for (const start of starts) pairs.splice(start, 6, ...renamed(pairs.slice(start, start + 6), isSure));
    return pairs.join(joint);
  });
}

/** Adds pseudonyms that are locally administered, so they name no maker. */
export function assignMac(addresses: ReadonlySet<string>, table: Map<string, string>): void {
  const taken = new Set([...addresses, ...table.keys(), ...table.values()]);
  for (const address of addresses) {
    while (!table.has(address)) {
      const pseudonym = `0a:${Array.from({ length: 5 }, () => randomBelow(256).toString(16).padStart(2, "0")).join(":")}`;
      if (!taken.has(pseudonym)) table.set(address, pseudonym);
      taken.add(pseudonym);
    }
  }
}
