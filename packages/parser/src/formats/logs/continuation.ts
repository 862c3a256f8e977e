import type { Line } from "../../format.ts";
import { indentOf, isTerminalWidth } from "../../text/shape.ts";

/** No terminal that people use is narrower. */
const NARROWEST = 72;
const NEIGHBOURS = 6;

/** Lines that programs print as part of the record above: stack traces, mount's output, `journalctl -x`. */
const SEQUEL =
  /^(?:Mounting (?:command|arguments):|Output:|mount(?:\.\w+)?:|, std(?:err|out):|; error #|goroutine \d+ \[|created by |Caused by:|[\w./*()-]{3,200}\((?:0x|\.\.\.|\{0x|\)$)|[)\]}>]|░░|-- (?!Logs|Journal|Reboot|Boot|No entries)|--$)/;

/** Go's runtime says these on its own, after whatever the program logged last. */
const CRASH = /^(?:panic|fatal error|runtime): /;

/**
 * How `lines[index]`, which has no prefix, joins the record that began at `lines[first]`: the text to put between them.
 * Gives `undefined` if nothing shows that it belongs there.
 */
export function jointBefore(
  lines: readonly Line[],
  first: number,
  index: number,
  mayBeWrapped: boolean,
): string | undefined {
  const [head, previous, line] = [lines[first], lines[index - 1], lines[index]];
  if (!head || !previous || !line || CRASH.test(line.text)) return undefined;
  const wrap = mayBeWrapped ? terminalWrapBefore(lines, first, index) : undefined;
  if (wrap !== undefined) return wrap;
  const text = line.text.trimStart();
  if (indentOf(line.text) > indentOf(head.text) || SEQUEL.test(text)) return "\n";
  if (!mayBeWrapped) return undefined;
  const wouldNotFit = previous.raw.length + text.slice(0, NARROWEST).split(" ", 1).join().length >= NARROWEST;
  const breaksOff = /[:,]$/.test(previous.text) || endsInString(head.text);
  const goesOn = /^(?!\d+[.)、] )[a-z\d(/"]/.test(text);
  return [wouldNotFit, breaksOff, goesOn].filter(Boolean).length >= 2 ? " " : undefined;
}

/** What stood between this line and the one above, if a terminal broke them apart: a space or nothing. */
export function terminalWrapBefore(lines: readonly Line[], first: number, index: number): string | undefined {
  const [head = "", previous = "", line = ""] = [first, index - 1, index].map((at) => lines[at]?.raw);
  if (fillsTerminal(lines, index - 1)) return previous.endsWith(" ") || /^ \S/.test(line) ? " " : "";
  // A space in the last column is lost in copying.
  return previous.length === head.length - 1 && fillsTerminal(lines, first) ? " " : undefined;
}

/** A terminal wraps at one width, even inside a word; so another line nearby is exactly as long, and none is longer. */
function fillsTerminal(lines: readonly Line[], index: number): boolean {
  const width = lines[index]?.raw.length ?? 0;
  if (width < NARROWEST) return false;
  const nearby = lines.slice(index, index + NEIGHBOURS).map(({ raw }) => raw.length);
  const before = lines.slice(Math.max(0, index - NEIGHBOURS), index).map(({ raw }) => raw.length);
  if (nearby.some((length) => length > width)) return false;
  return isTerminalWidth(width) || [...before, ...nearby].filter((length) => length === width).length > 1;
}

function endsInString(text: string): boolean {
  return text.length < 2000 && (text.match(/(?<!\\)"/g)?.length ?? 0) % 2 === 1;
}
