import type { Format } from "../../../format.ts";
import type { HostsDocument } from "../../../types/host.ts";
import { scan, lineSpan } from "../scan.ts";

const ADDRESS = /^(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{0,4}(?::[\da-f]{0,4}){0,6}::[\da-f:]{0,30})\s/;
const NAME = /^(?=[\d.-]*[a-z])\w[\w.-]*$/i;
const FAMILIAR_NAME = /^(?:localhost|ip6-|lb\.kubesphere\.local$)|\.cluster\.local$/;
const MOST_UNFAMILIAR = 20;

/** `/etc/hosts` and `getent hosts`. Prose can start with an address too, so the command or a familiar name must vouch. */
export const hosts: Format = (lines, start, { command = "" }) => {
  const entries: HostsDocument["entries"] = [];
  let isVouchedFor = /\bhosts\b/.test(command);
  const end = scan(lines, start, (text, line) => {
    if (text.startsWith("#")) return entries.length > 0 || text.includes("kubekey hosts");
    if (!ADDRESS.test(text) || (!isVouchedFor && entries.length >= MOST_UNFAMILIAR)) return false;
    const [address = "", ...names] = text.replace(/#.*/, "").trim().split(/\s+/);
    if (names.length === 0 || !names.every((name) => NAME.test(name))) return false;
    isVouchedFor ||= names.some((name) => FAMILIAR_NAME.test(name));
    entries.push({ ...lineSpan(line), address, names });
    return true;
  });
  return isVouchedFor && entries.length > 0 ? { body: { format: "hosts", entries }, end } : undefined;
};
