import type { Tracker } from "./blocks.ts";
import { endOf, indentOf, maskRest, type Rule } from "./spans.ts";

const BODY_LINE = /^\s*(?:[A-Za-z\d+/=]+|(?:Proc-Type|DEK-Info): .*)$/;
const FULL_BODY_LINE = /^\s*(?=.*[A-Z])(?=.*[a-z])[A-Za-z\d+/]{64}(?:[A-Za-z\d+/]{6})?$/;
const BODY_BEHIND_PREFIX = /\s([A-Za-z\d+/=]{40,76}|[A-Za-z\d+/]{2,40}={1,2})$/;
const BEGIN = /-----BEGIN ([A-Z\d ]{1,40})-----$/;

/** The lines of a PEM private key. Base64 whose heading is out of sight counts as a key; a certificate does not. */
export function trackPrivateKeys(): Tracker {
  let inside: "key" | "public" | undefined;
  return (line) => {
    const label = line.endsWith("-----") ? BEGIN.exec(line)?.[1] : undefined;
    if (label !== undefined) {
      inside = label.includes("PRIVATE") ? "key" : "public";
      return undefined;
    }
    if (!inside) {
      const width = line.length - indentOf(line);
      if ((width !== 64 && width !== 70) || !FULL_BODY_LINE.test(line)) return undefined;
      inside = "key";
    }
    if (BODY_LINE.test(line)) return inside === "key" ? maskRest(line, indentOf(line)) : undefined;
    const body = inside === "key" ? BODY_BEHIND_PREFIX.exec(line)?.[1] : undefined;
    if (body) return maskRest(line, line.length - body.length);
    inside = undefined;
    return undefined;
  };
}

/** A key within one line, its line ends escaped or turned into spaces. */
export const inlinePrivateKey: Rule = {
  pattern: /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY-----/g,
  locate(match, line) {
    const start = endOf(match);
    const length = line.slice(start).search(/-----|\\{0,15}"|'|$/);
    return { start, end: start + length };
  },
};

/** kubeadm prints the certificate key alone, on the line below its announcement. */
export function trackCertificateKey(): Tracker {
  let isAnnounced = false;
  return (line) => {
    const isKey = isAnnounced && /(?:^|\s)[\da-f]{64}$/.test(line);
    isAnnounced = line.endsWith("certificate key:");
    return isKey ? maskRest(line, line.length - 64) : undefined;
  };
}
