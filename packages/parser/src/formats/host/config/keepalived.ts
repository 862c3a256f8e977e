import type { Format } from "../../../format.ts";
import type { KeepalivedDocument } from "../../../types/host.ts";
import { scan, lineSpan, textAt, toNumber } from "../scan.ts";

type Instance = KeepalivedDocument["instances"][number];

const TOP_BLOCK = /^(?:global_defs|(?:vrrp_(?:instance|script|sync_group)|virtual_server)\s+[\w. -]{1,80}?)\s*\{/;
const BANNER = /^!\s*Configuration File for keepalived/;
/** What a line within braces starts with. Anything else means that the paste was cut short. */
const STATEMENT =
  /^(?:[{}]|[\w./:@-]+$|[\da-f.:]+(?:\/\d+)?\s+(?:dev|label|brd|scope|#|!|\})|(?:[a-z][a-z_\d]*|[A-Z]+_[A-Z]+)[\s{])/;

function takeStatement(instance: Instance, block: string | undefined, [key = "", value]: string[]): void {
  if (block === "virtual_ipaddress") instance.virtualAddresses.push(key.replace(/\/\d+$/, ""));
  else if (block === "unicast_peer") instance.unicastPeers.push(key);
  else if (block !== "vrrp_instance" || value === undefined) return;
  else if (key === "state") instance.state = value;
  else if (key === "interface") instance.interface = value;
  else if (key === "virtual_router_id") instance.routerId = toNumber(value);
  else if (key === "priority") instance.priority = toNumber(value);
}

export const keepalivedConfig: Format = (lines, start) => {
  const first = textAt(lines, start);
  if (!TOP_BLOCK.test(first) && !BANNER.test(first)) return undefined;
  const instances: Instance[] = [];
  const open: string[] = [];
  let words: string[] = [];

  const end = scan(lines, start, (text, line) => {
    if (/^[#!]/.test(text)) return true;
    if (!(open.length === 0 ? TOP_BLOCK : STATEMENT).test(text)) return false;
    const code = text.replace(/"[^"]*"/g, '""').replace(/[#!].*/, "");
    for (const piece of code.split(/([{}])/).map((each) => each.trim())) {
      const instance = open[0] === "vrrp_instance" ? instances.at(-1) : undefined;
      if (instance) instance.endLine = line.number;
      if (piece === "}") open.pop();
      else if (piece === "{") {
        const [keyword = "", name = ""] = words;
        if (keyword === "vrrp_instance")
          instances.push({ ...lineSpan(line), name, virtualAddresses: [], unicastPeers: [] });
        open.push(keyword);
      } else if (piece !== "") {
        words = piece.split(/\s+/);
        if (instance) takeStatement(instance, open.at(-1), words);
      }
    }
    return true;
  });
  return { body: { format: "keepalived-config", instances }, end };
};
