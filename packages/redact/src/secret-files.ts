const KEY_FILE = /(\.key|[-_.]key\.pem|(^|\/)id_(rsa|dsa|ecdsa|ed25519)|\.ppk)$/;
/** These hold a secret with nothing around it that would give it away. */
const CREDENTIALS_FILE =
  /(^|\/)(g?shadow-?|\.?htpasswd|\.netrc|\.pgpass|\.git-credentials|([\w.-]*[-_.])?(tokens?|password)(\.txt|\.csv)?)$/i;
const SECRETS_FOLDER = /(^|\/)(secrets|kubernetes\.io~secret)\//;
const PRINTS_SECRETS = /\bkubectl .*\bget .*\bsecrets?\b.*(jsonpath|template)/;
const STARTS_WITH_KEY = /^\s*(-----BEGIN [A-Z\d ]*PRIVATE KEY|PuTTY-User-Key-File)/;

/** Why a file is kept from every reader, where its path or its command tells. */
export function reasonToWithhold(path: string, { command, pod }: { command?: string; pod?: string }) {
  if (PRINTS_SECRETS.test(command ?? "")) return "it holds Secrets";
  const file = command === undefined ? path.replace(/\.(gz|xz)$/, "") : /^cat (\S+)$/.exec(command)?.[1];
  if (file === undefined || pod !== undefined) return undefined;
  if (SECRETS_FOLDER.test(file)) return "it holds Secrets";
  if (KEY_FILE.test(file)) return "it is a private key";
  return CREDENTIALS_FILE.test(file) ? "it is a file of credentials" : undefined;
}

export function startsWithKey(text: string): boolean {
  return STARTS_WITH_KEY.test(text);
}
