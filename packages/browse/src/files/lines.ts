import { LineEnds } from "@ksbundle/parser";
import { createRedactor, SecretFilter } from "@ksbundle/redact";
import { inert } from "@ksbundle/report";
import { BrowseError } from "../answer.ts";

/** Lines without their ends, some at a time. */
export type Lines = AsyncIterable<string[]>;

/** They are counted as the parser counts them, so a citation's number fits. */
export async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string[]> {
  const ends = new LineEnds();
  let rest = "";
  for await (const piece of text) {
    // UTF-16 that was appended to other text would hide its secrets between NULs.
    const lines = (rest + ends.write(piece.replaceAll("\0", ""))).split("\n");
    rest = lines.pop() ?? "";
    if (lines.length > 0) yield lines;
  }
  if (rest !== "") yield [rest];
}

/** As many lines, masked and inert. Each line of a Secret is a mask. */
export async function* masked(text: Lines): AsyncGenerator<string[]> {
  const redactor = createRedactor();
  const ready: string[] = [];
  const filter = new SecretFilter((line) => ready.push(redactor.line(line)), { keepsLines: true });
  for await (const lines of text) {
    for (const line of lines) filter.line(inert(line));
    if (ready.length > 0) yield ready.splice(0);
  }
  filter.end();
  if (ready.length > 0) yield ready;
}

/** Both are 1-based and inclusive. Nothing past the last is read. */
export async function* between(text: Lines, first: number, last: number): AsyncGenerator<string[]> {
  let read = 0;
  for await (const lines of text) {
    const wanted = lines.slice(Math.max(0, first - 1 - read), last - read);
    if (wanted.length > 0) yield wanted;
    if ((read += lines.length) >= last) return;
  }
}

/** Numbered as `grep -n` does it: `12:` marks the line, and `11-` those around it. */
export async function* around(text: Lines, line: number, context: number): AsyncGenerator<string[]> {
  const first = Math.max(1, line - context);
  let next = first;
  for await (const lines of between(text, first, line + context)) {
    yield lines.map((each) => `${next}${next++ === line ? ":" : "-"}${each}`);
  }
  if (next <= line) throw new BrowseError({ en: `this file ends before line ${line}`, zh: `此文件不足 ${line} 行` });
}

/** The lines as text, in pieces. Only a `tail` of them is ever held. */
export async function* textOf(text: Lines, tail = Infinity): AsyncGenerator<string> {
  const join = (lines: string[]) => lines.map((line) => `${line}\n`).join("");
  let kept: string[] = [];
  for await (const lines of text) {
    if (tail === Infinity) yield join(lines);
    else if (tail > 0) kept = [...kept, ...lines].slice(-tail);
  }
  yield join(kept);
}
