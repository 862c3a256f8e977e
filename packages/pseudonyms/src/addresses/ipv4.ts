import { afterEscape, DOT } from "../escapes.ts";

// 10.0.0.1, ip-10-0-0-1, 10\.0\.0\.1, 10.0.0.1.6443, 10.0.0.1-10.0.0.9
const NUMBERS = new RegExp(String.raw`(?<!\d)\d+(?:(?:${DOT}|[-_])\d+){2,40}`, "g");
const JOINT = new RegExp(`(${DOT}|[-_])`);
const REVERSE_ZONE = /^\.in-addr\.arpa/i;
// 10.0.0.*, 10.0.0.x, 10.0.0.[2:9]
const ANY_HOST = /^\\*\.(?:\*|x+\b|[[{]\d)/i;
const BEFORE_VERSION = /(?:\bv|(?:version|release|\bver|\boid)["':=\s]*|\b(?:Chrome|Chromium|Edg|OPR|Firefox)\/)$/i;
const AFTER_VERSION = /^(?:[-+~]\w|\.?[a-z])/i;
const PRIVATE = /^(?:10\.|172\.(?:1[6-9]|2\d|3[01])\.|192\.168\.|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.)/;
/** The same at every site: unspecified, loopback, link-local, proxies' fake addresses, multicast and masks. */
const NOBODYS = /^(?:0|127|169\.254|198\.1[89]|22[4-9]|23\d|255)\./;
const PUBLIC_RESOLVER =
  /^(?:8\.8\.[48]\.[48]|1\.1\.1\.1|9\.9\.9\.9|114\.114\.11[45]\.11[45]|223\.[56]\.[56]\.[56]|119\.29\.29\.29)$/;

export interface Ipv4 {
  /** `10.77.0` */
  network: string;
  /** If not, it may be a version or a date, and is an address only in a network that is known. */
  isSure: boolean;
  prefixLength?: number;
}

/** Puts what `rename` returns for the first three numbers of each address, however it is spelled. */
export function replaceIpv4(text: string, rename: (address: Ipv4) => string | undefined): string {
  return text.replace(NUMBERS, (found, at: number) => {
    let wordStart = at;
    while (wordStart > at - 5 && /\w/.test(text.charAt(wordStart - 1))) wordStart--;
    const escaped = Math.max(0, afterEscape(text, wordStart) - at);
    const lead = found.slice(0, escaped);
    const before =
      afterEscape(text, wordStart) >= at && wordStart < at + escaped ? " " : text.slice(Math.max(0, at - 16), at);
    const after = text.slice(at + found.length, at + found.length + 16);
    return lead + replaceAmong(found.slice(escaped).split(JOINT), before, after, rename);
  });
}

/** `parts` are numbers and their joints by turns. */
function replaceAmong(
  parts: string[],
  before: string,
  after: string,
  rename: (address: Ipv4) => string | undefined,
): string {
  const put = (places: number[], isSure: boolean, prefixLength?: number): boolean => {
    const numbers = places.map((place) => parts[place] ?? "");
    const address = numbers.join(".");
    if (!numbers.every(isOctet) || NOBODYS.test(address) || PUBLIC_RESOLVER.test(address)) return false;
    const renamed = rename({ network: numbers.slice(0, 3).join("."), isSure, prefixLength })?.split(".");
    renamed?.forEach((number, index) => (parts[places[index] ?? 0] = number));
    return renamed !== undefined;
  };

  const last = parts.length - 1;
  if (REVERSE_ZONE.test(after)) put([last, last - 2, last - 4], true);
  else if (last === 4 && ANY_HOST.test(after)) put([0, 2, 4], PRIVATE.test(parts.join("")));
  else {
    // 2023-10-12-10-30-59
    const isDate = /^20\d\d[-_][01]\d[-_][0-3]\d[-_]\d\d[-_]/.test(parts.join(""));
    for (let first = isDate ? 8 : 0; first + 6 <= last; first += 2) {
      const joint = parts[first + 1] ?? "";
      if (parts[first + 3] !== joint || parts[first + 5] !== joint) continue;
      const left = before + parts.slice(0, first).join("");
      const right = parts.slice(first + 7).join("") + after;
      const verdict = judge([0, 2, 4, 6].map((step) => parts[first + step]).join("."), joint, left, right);
      const prefixLength = Number(/^(?:\/|%2F)(\d\d?)\b/.exec(right)?.[1] ?? 32);
      if (verdict !== "no" && put([first, first + 2, first + 4, first + 6], verdict === "sure", prefixLength))
        first += 6;
    }
  }
  return parts.join("");
}

function judge(address: string, joint: string, left: string, right: string): "sure" | "doubtful" | "no" {
  const isPrivate = PRIVATE.test(address);
  const continues = /\d$/.test(left.slice(0, -joint.length)) && left.endsWith(joint);
  if (joint === "-" || joint === "_") {
    const isNamed = /(?:\bip|\bec2)-$/i.test(left) || /^\.[\w-]+\.pod\b|^\.(?:nip|sslip)\.io/.test(right);
    const isWord = !/[a-z]$/i.test(left) && !/^[a-z]/i.test(right);
    // 10-12-30-59 may be a time.
    const isUnlikeTime = !/^10(?:\.[1-5]\d){3}$/.test(address);
    return isNamed || (isPrivate && isWord && isUnlikeTime && !continues) ? "sure" : "doubtful";
  }
  if (/\bv$/i.test(left)) return "no";
  // tcpdump writes a port so, and an OID goes on for longer.
  const goesOn = isPrivate ? /^\.\d+\.\d/.test(right) : /^\.\d/.test(right);
  const isRange = /^-\d+\.\d+\.\d+\.\d/.test(right);
  const isVersion =
    BEFORE_VERSION.test(left) || (!isPrivate && !isRange && (AFTER_VERSION.test(right) || /[a-z]$/i.test(left)));
  if (!isVersion && !continues && !goesOn) return "sure";
  return /^\d\./.test(address) ? "no" : "doubtful";
}

function isOctet(number: string): boolean {
  return /^(?:0|[1-9]\d{0,2})$/.test(number) && Number(number) < 256;
}
