import type { Format } from "../../format.ts";
import { withoutGaps } from "../../records.ts";
import type { AddressesDocument } from "../../types/host.ts";
import { scan, lineSpan, toNumber } from "./scan.ts";

const INTERFACE = /^\d+:\s+([^\s:@]+)(?:@\S+)?:\s+<[A-Z_,-]*>/;
const ADDRESS = /^(?:\d+:\s+(\S+)\s+)?inet(6?)\s+([\da-f.:]+)(?:\/(\d+))?\s.*\bscope\s/;
const DETAIL = /^(?:link\/\w|valid_lft\s|altname\s)/;

/** `ip addr`, long or `-o`. In an excerpt, an IPv4 address names its interface at the end of its line. */
export const ipAddresses: Format = (lines, start) => {
  const addresses: AddressesDocument["addresses"] = [];
  let current: string | undefined;
  const end = scan(lines, start, (text, line, index) => {
    const heading = INTERFACE.exec(text);
    if (heading) {
      current = heading[1];
      return true;
    }
    const [, named, isV6, address, prefix] = ADDRESS.exec(text) ?? [];
    if (address === undefined) return index > start && DETAIL.test(text);
    const name = named ?? current ?? (isV6 ? undefined : text.split(/\s/).at(-1));
    if (name !== undefined) {
      const secondary = /\ssecondary\s/.test(text) || undefined;
      addresses.push(
        withoutGaps({ ...lineSpan(line), interface: name, address, prefixLength: toNumber(prefix), secondary }),
      );
    }
    return name !== undefined || index > start;
  });
  return end > start ? { body: { format: "ip-addr", addresses }, end } : undefined;
};
