import type { Format } from "../../format.ts";
import { nextFilled } from "../../readers/lines.ts";
import { withoutGaps } from "../../records.ts";
import type { ApiHealthDocument } from "../../types/kubectl.ts";

const CHECK = /^\[([+-])\]([\w./-]+) (?:ok|failed|excluded)\b/;
const RESULT = /^(?:healthz|readyz|livez) check (passed|failed)/;
const ESCAPED = /^Error from server\b[^"]{0,80}\("(?=\[[+-]\])/;
const MAX_LINES = 200;

/**
 * The API server's `/healthz?verbose`, `/readyz` or `/livez`. When a check fails, kubectl prints them all on one line.
 *
 *     [+]ping ok
 *     Error from server (InternalError): an error on the server ("[+]ping ok\n[-]etcd failed: reason withheld\n…
 */
export const apiHealth: Format = (lines, start) => {
  const checks: ApiHealthDocument["checks"] = [];
  let passed: boolean | undefined;
  let end = start;
  for (let index: number | undefined = start; index !== undefined; index = nextFilled(lines, end, 1)) {
    const line = lines[index];
    if (!line || index > start + MAX_LINES || passed !== undefined) break;
    const text = line.text.trim();
    const prefix = index === start ? ESCAPED.exec(text)?.[0] : undefined;
    if (!prefix && !CHECK.test(text) && !(index > start && RESULT.test(text))) break;
    for (const part of text.slice(prefix?.length).split(/(?<!\\)\\+n|\n/)) {
      const [, sign, name] = CHECK.exec(part) ?? [];
      if (name) checks.push({ startLine: line.number, endLine: line.number, name, passed: sign === "+" });
      const result = RESULT.exec(part)?.[1];
      if (result) passed = result === "passed";
    }
    if (prefix) passed = false;
    end = index + 1;
  }
  return checks.length > 0 ? { body: withoutGaps({ format: "api-health", passed, checks }), end } : undefined;
};
