import type { Entry } from "@ksbundle/bundle";
import { MAP_MARK } from "@ksbundle/pseudonyms";
import { createRedactor, reasonToWithhold, SecretFilter, startsWithKey } from "@ksbundle/redact";
import { decodeStream, type Localized } from "@ksbundle/text";

export const REASONS = {
  "it holds Secrets": { en: "it holds Secrets", zh: "含有 Secret" },
  "it is a private key": { en: "it is a private key", zh: "是私钥" },
  "it is a file of credentials": { en: "it is a file of credentials", zh: "是凭据文件" },
};
const A_MAP = { en: "it is a map of pseudonyms", zh: "是化名映射表" };

export interface Cleaned {
  maskedValues: number;
  removedSecrets: number;
  /** Why the file must not be kept. */
  dropped?: Localized;
}

/** Writes a file's text without its Secrets and with its secret values masked. Each write ends where a line does. */
export async function cleanFile(entry: Entry, write: (text: string) => Promise<void>): Promise<Cleaned> {
  const dropped = reasonToWithhold(entry.path, entry.hints);
  if (dropped) return { maskedValues: 0, removedSecrets: 0, dropped: REASONS[dropped] };

  const redactor = createRedactor();
  const output: string[] = [];
  let keptLines = 0;
  let linesWithText = 0;
  const seen = { map: false };
  const filter = new SecretFilter((line) => {
    output.push(keptLines++ > 0 ? "\n" : "", redactor.line(line));
    seen.map ||= MAP_MARK.test(line);
    if (linesWithText === 0 && !/^(---)?\s*$/.test(line)) linesWithText++;
  });

  let rest: string | undefined;
  let hasLineFeed = false;
  for await (const text of decodeStream(entry.bytes)) {
    if (rest === undefined && startsWithKey(text)) {
      return { maskedValues: 0, removedSecrets: 0, dropped: REASONS["it is a private key"] };
    }
    // UTF-16 that was appended to other text would hide its secrets between NULs.
    const lines = text.replaceAll("\0", "").split("\n");
    lines[0] = (rest ?? "") + (lines[0] ?? "");
    rest = lines.pop();
    hasLineFeed ||= lines.length > 0;
    for (const line of lines) filter.line(line);
    if (seen.map) break;
    await write(output.splice(0).join(""));
  }
  // A file without any line feed may end its lines with carriage returns.
  for (const line of hasLineFeed ? [rest ?? ""] : (rest ?? "").split("\r")) filter.line(line);
  filter.end();
  if (seen.map) return { maskedValues: 0, removedSecrets: 0, dropped: A_MAP };
  await write(output.join(""));

  const counts = { maskedValues: redactor.masked, removedSecrets: filter.removed };
  return filter.removed > 0 && linesWithText === 0 ? { ...counts, dropped: REASONS["it holds Secrets"] } : counts;
}
