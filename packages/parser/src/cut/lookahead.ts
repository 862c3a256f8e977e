import { type Prompt, readPrompt } from "../commands/prompt.ts";
import { BLOCK_LINES, type Line } from "../format.ts";
import { repair } from "../text/repair.ts";
import { indentOf } from "../text/shape.ts";
import type { Pausing, TextWindow } from "../text/window.ts";

/** A place in the text. */
export interface Position {
  offset: number;
  line: number;
}

/** A line, with what only the block cutter needs to know. */
export interface PlacedLine extends Line {
  offset: number;
  typed?: Prompt;
}

/** Formats see this much text ahead where `BLOCK_LINES` lines would be more. */
const BLOCK_CHARACTERS = 1 << 21;
const FENCE = /^ *(?:`{3,}|~{3,})[\w+-]{0,20}$/;
const SCRIPT_HEADING = /^ +(?:Command|Args):$|: [|>]-?$/;

/** The repaired lines from the current one on, enough of them for any format to read one block. */
export class Lookahead {
  /** Replaced, never changed, so that a format may cache by it. */
  lines: readonly PlacedLine[] = [];
  index = 0;
  #unread: Position = { offset: 0, line: 1 };
  #exhausted = false;
  /** Lines indented further than this are a container's script, where commands are not typed. */
  #scriptIndent = Infinity;

  constructor(
    private readonly window: TextWindow,
    /** In a log, a line that looks like a command is the program's output. */
    private readonly onlyCertainPrompts: boolean,
  ) {}

  get isShort(): boolean {
    return !this.#exhausted && !this.#holds(this.lines, this.index, 1);
  }

  *refill(): Pausing<void> {
    const lines = this.lines.slice(this.index);
    this.window.release(lines[0]?.offset ?? this.#unread.offset);
    while (!this.#exhausted && !this.#holds(lines, 0, 2)) {
      const text = (yield* this.window.scan(this.#unread.offset, wholeLines)) ?? "";
      this.#exhausted = text === "";
      for (let start = 0; start < text.length;) {
        const end = text.indexOf("\n", start);
        const raw = text.slice(start, end < 0 ? undefined : end);
        lines.push(this.#toLine(raw));
        const length = end < 0 ? raw.length : raw.length + 1;
        this.#unread.offset += length;
        if (end >= 0) this.#unread.line++;
        start += length;
      }
    }
    this.lines = lines;
    this.index = 0;
  }

  /** Goes on at the start of a line that may lie beyond those at hand. */
  skipTo(position: Position): void {
    while ((this.lines[this.index]?.offset ?? Infinity) < position.offset) this.index++;
    if (position.offset > this.#unread.offset) this.#unread = { ...position };
  }

  #holds(lines: readonly PlacedLine[], index: number, blocks: number): boolean {
    const characters = this.#unread.offset - (lines[index]?.offset ?? this.#unread.offset);
    return lines.length - index > blocks * BLOCK_LINES || characters > blocks * BLOCK_CHARACTERS;
  }

  #toLine(raw: string): PlacedLine {
    const text = repair(raw);
    const line: PlacedLine = { number: this.#unread.line, raw, text, offset: this.#unread.offset };
    if (text === "") return line;
    const indent = indentOf(text);
    const inScript = indent > this.#scriptIndent;
    if (!inScript) this.#scriptIndent = SCRIPT_HEADING.test(text) ? indent : Infinity;
    if (FENCE.test(text)) return { ...line, prompt: true };
    const typed = inScript ? undefined : readPrompt(text);
    return typed && (typed.certain || !this.onlyCertainPrompts) ? { ...line, prompt: true, typed } : line;
  }
}

/** The complete lines of a view. A line too long for any view comes in parts, all with its number. */
function wholeLines(view: string, isLast: boolean): string | undefined {
  const end = view.lastIndexOf("\n") + 1;
  if (end > 0) return view.slice(0, end);
  return isLast ? view : undefined;
}
