import { MASK } from "./spans.ts";

/** How the name of a secret ends. `secretName` and `token-file` only point to one. */
export const SECRET_WORD = String.raw`(?:pass(?:w(?:or)?d|phrase)?|ps?wd?|psk|secret|token|credentials?|creds|auth|key|cookie|dockerconfigjson)(?:[-_]?(?:data|value|hash|b64|base(?:64)?|string|in|\d{1,2}))?`;

const ENDS_WITH_SECRET_WORD = new RegExp(`${SECRET_WORD}$`, "i");
const ENDS_WITH_KEY = /key(?:[-_]?(?:data|value|hash|b64|base(?:64)?|string|in|\d{1,2}))?$/i;
const SECRET_KEY =
  /(?:access|secret|api|app|private|user|admin|account|auth|client|certificate|encrypt(?:ion)?|licen[cs]e|master|signing|shared|session|ssh|tls)[-_.]?key/i;
const LOOK_ALIKE =
  /(?:by|com|proxy_|cgi_|sur)pass$|^PASS$|nopasswd$|^(?:set-)?cookie$|(?:pass|auth)in$|(?:pull|existing|tls|cert|from)[-_]?secret$|(?:continue|page|next|cluster)[-_]?token$|(?:public|topology|routing|label)[-_]?key$|(?:cert|client|o)[-_]?auth$/i;

export function isSecretName(name: string): boolean {
  if (!ENDS_WITH_SECRET_WORD.test(name)) return false;
  if (LOOK_ALIKE.test(name) && name !== "pass") return false;
  return !ENDS_WITH_KEY.test(name) || SECRET_KEY.test(name) || /_KEY$|key-data$/.test(name);
}

const PLACEHOLDER =
  /^(?:|true|false|yes|no|null|nil|none|~|\*+|\d+ bytes|<(?:nil|none|unset|hidden|redacted|omitted)>|<set to the key .*|REDACTED|DATA\+OMITTED|\$\(\w+\)|\$\{\w+\}|\{\{.*\}\})$/i;
const VARIABLE = /^\$[A-Z][A-Z_]+$/;
const FILE_PATH =
  /^(?:[.~]?\/(?:etc|var|run|root|home|opt|usr|tmp|data|mnt|srv|ssl|pki|secrets?|certs?|\.ssh)(?:\/[\w./@-]*)?|[\w.~-]*\/[\w./-]*\.(?:key|pem|crt|conf|json|txt|ya?ml))$/;

/** Stands for a secret, or says where it is, without being one. */
export function isPlaceholder(value: string): boolean {
  if (value.length > 300) return false;
  return value === MASK || PLACEHOLDER.test(value) || VARIABLE.test(value) || FILE_PATH.test(value);
}

const HARMLESS_NAME_END =
  /(?:^|[_.-])(?:hosts?|hostname|addr|address(?:es)?|ips?|ports?|ur[il]s?|endpoints?|servers?|services?|svc|domain|namespace|name|path|dir|file|home|cidrs?|subnet|proxy|level|mode|type|method|driver|backend|interface|iface|image|version|timeout|interval|enabled?|tz|lang|lc_all)$/i;
const HARMLESS_NAME_START = /^(?:CALICO|FELIX|KUBERNETES|ETCD)_/;
const HOST = String.raw`(?:\d{1,3}(?:\.\d{1,3}){3}(?:/\d{1,2})?|localhost|[a-z\d.-]+\.(?:svc|local))`;
const HARMLESS_VALUE = new RegExp(
  String.raw`^(?:on|off|\d{1,5}(?:\.\d{1,3})?(?:[KMGT]i?|m|ms|s|h|%)?|${HOST}(?::\d{1,5})?|[a-z][a-z\d.-]*:\d{2,5}|https?://[\w.-]+(?::\d{1,5})?/?|\(v1:[^)]*\)|\d+ \((?:limits|requests)\.[\w-]+\))$`,
);
const SUSPICIOUS_NAME = /pass|pwd|secret|token|credential|webhook|(?:^|_)(?:pin|pw|salt|key)(?:_|$)/i;
const POINTER_NAME = /(?:name|namespace|file|path|dir)$/i;

/** Environment values are masked unless the name or the value is known to be harmless. */
export function isHarmlessEnv(name: string, value: string): boolean {
  if (isPlaceholder(value)) return true;
  if (isSecretName(name) || (SUSPICIOUS_NAME.test(name) && !POINTER_NAME.test(name))) return false;
  return (
    HARMLESS_NAME_END.test(name) || HARMLESS_NAME_START.test(name) || (value.length < 300 && HARMLESS_VALUE.test(value))
  );
}

/** Could be a Secret's data rather than a ConfigMap's `true` or `1440`, which are valid base64 too. */
export function looksEncoded(value: string): boolean {
  if (value.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(value)) return false;
  return value.endsWith("=") || value.length >= 24 || /^[ -~\n]+$/.test(atob(value));
}
