import { replaceIpv4 } from "./addresses/ipv4.ts";
import { replaceIpv6 } from "./addresses/ipv6.ts";
import { replaceMac } from "./addresses/mac.ts";
import { PSEUDONYM, type PseudonymMap } from "./map.ts";

const PSEUDONYMS = new RegExp(PSEUDONYM.source, "gi");
/** A report shortens long lines. The number alone tells a pseudonym. */
const SHORTENED = /(?:host|domain|user|ns)-\d{2,}[a-z]{1,4}(?=…)/g;

export interface Revealed {
  text: string;
  /** How many names and addresses were put back. */
  count: number;
  /** What has a pseudonym's shape and is not in the map, which is then another site's or an older one. */
  unknown: string[];
}

/** Puts the real names and addresses back into any text. A map holds only names that need no quoting in any format. */
export function reveal(text: string, map: PseudonymMap): Revealed {
  const unknown = new Set<string>();
  let count = 0;
  const realOf = (table: ReadonlyMap<string, string>) => {
    const inverse = new Map([...table].map(([real, pseudonym]) => [pseudonym, real]));
    return (pseudonym: string) => {
      if (inverse.has(pseudonym)) count++;
      return inverse.get(pseudonym);
    };
  };
  const network = realOf(map.ipv4);
  const name = realOf(new Map([...map.names].map(([real, { pseudonym }]) => [real, pseudonym])));

  const withAddresses = replaceMac(
    replaceIpv6(
      replaceIpv4(text, (address) => network(address.network)),
      realOf(map.ipv6),
    ),
    realOf(map.mac),
  );
  const whole = (start: string) =>
    [...map.names.values()].find(({ pseudonym }) => pseudonym.startsWith(start))?.pseudonym ?? start;
  const revealed = withAddresses.replace(SHORTENED, whole).replace(PSEUDONYMS, (written) => {
    const real = name(written.toLowerCase());
    if (real === undefined) unknown.add(written);
    if (real === undefined || written === written.toLowerCase()) return real ?? written;
    return written === written.toUpperCase() ? real.toUpperCase() : (map.names.get(real)?.spelling ?? real);
  });
  return { text: revealed, count, unknown: [...unknown] };
}
