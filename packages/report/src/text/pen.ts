import { splitAtBlanks } from "../view/blanks.ts";
import { shorten } from "../view/quotes.ts";
import type { QuoteView } from "../view/types.ts";
import { unbreakable, widthOf, wrap } from "./wrap.ts";

const STYLES = {
  bold: "1",
  faint: "2",
  command: "36",
  blank: "4;33",
  critical: "1;31",
  warning: "1;33",
  inconclusive: "1;33",
  "none-found": "1;32",
};
const NARROWEST = 24;
const BRIEFEST = 48;
/** Marks a line that stays at the left margin. No inert text holds this character. */
const MARGIN = "\r";

export type Style = keyof typeof STYLES;

/** Writes lines into a column of a certain width. */
export class Pen {
  readonly width: number;
  readonly #colour: boolean;

  constructor(width: number, colour: boolean) {
    this.width = Math.max(width, NARROWEST);
    this.#colour = colour;
  }

  paint(style: Style | undefined, text: string): string {
    return this.#colour && style && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }

  text(text: string, style?: Style): string[] {
    return wrap(text, this.width).map((line) => this.paint(style, line));
  }

  /** Puts `lead` before the first line that `write` makes, and `rest`, or else spaces, before the others. */
  hang(lead: string, write: (pen: Pen) => string[], rest = " ".repeat(widthOf(lead))): string[] {
    const lines = write(new Pen(this.width - widthOf(lead), this.#colour));
    return lines.map((line, index) => (line.startsWith(MARGIN) ? line : (index === 0 ? lead : rest) + line));
  }

  /** Never wrapped. A command of several lines is not indented either, which would break a here-document. */
  command(command: string, blanks?: readonly string[]): string[] {
    const lines = command.split("\n");
    const paint = (line: string) =>
      splitAtBlanks(line, blanks).map(({ text, isBlank }) => this.paint(isBlank ? "blank" : "command", text));
    return lines.map((line) => (lines.length > 1 ? MARGIN : "") + paint(line).join(""));
  }

  quote({ place, excerpt: { before, words, after } }: QuoteView): string[] {
    const matched = widthOf(words) <= this.width / 2 ? unbreakable(words) : words;
    const text = before + this.paint("bold", matched) + after;
    const lead = `${this.paint("faint", place)}  `;
    const fitsBeside = widthOf(lead) <= this.width / 4 || widthOf(lead + before + words + after) <= this.width;
    if (fitsBeside) return this.hang(lead, (pen) => pen.text(text));
    return [this.paint("faint", place), ...this.hang("  ", (pen) => pen.text(text))];
  }

  /** A quotation cut to one line, beside its place if there is room. */
  briefQuote(quote: QuoteView): string[] {
    const beside = this.width - widthOf(quote.place) - 2;
    return this.quote({ ...quote, excerpt: shorten(quote.whole, beside >= BRIEFEST ? beside : this.width - 2) });
  }
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line.replace(MARGIN, "").trimEnd()}\n`).join("");
}
