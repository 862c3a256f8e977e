import type { Format } from "../../format.ts";
import { withoutGaps } from "../../records.ts";

const NOTHING_FOUND = /^ *(?:No (?:resources|events) found(?: in (\S+) namespace)?|未找到资源)[.。]?$/;

/** kubectl's answer where a list is empty. */
export const emptyList: Format = (lines, start, hints) => {
  const match = NOTHING_FOUND.exec(lines[start]?.text ?? "");
  // Old versions print this before the error of a list that failed.
  if (
    !match ||
    /^ *(?:Error from server|error:|Unable to connect|The connection to)/.test(lines[start + 1]?.text ?? "")
  ) {
    return undefined;
  }
  return {
    body: withoutGaps({ format: "empty-list", namespace: match[1] ?? hints.namespace } as const),
    end: start + 1,
  };
};
