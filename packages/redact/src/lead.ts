import { DESCRIBE_HEADING, OTHER_TEXT } from "./environment.ts";
import { takeMargins } from "./margins.ts";

/** The top of an object, JSON other than a logged line of base64, and a table's row. */
const STRUCTURE = /^(?:(?:- )?apiVersion:|\s{0,24}"[\w./-]+": |\{(?!"log":"[\w+/=]+\\n)|[^\s:]+ {2})/;

/** Whether a line is no part of a value above it, so that masking an excerpt may start there. */
export function startsAfresh(line: string): boolean {
  const { text } = takeMargins(line.slice(0, 200));
  return OTHER_TEXT.test(text) || STRUCTURE.test(text) || DESCRIBE_HEADING.test(text);
}
