import { type Field, fieldOf } from "./fields.ts";
import { trackFoldedString } from "./folded.ts";
import { takeMargins } from "./margins.ts";
import { ObjectMasker } from "./objects/index.ts";
import { isObjectOnOneLine, maskAsIndented } from "./one-line-json.ts";
import { MASK } from "./spans.ts";
import { trackArguments } from "./words/arguments.ts";
import { trackAnnouncedKeys, trackPrivateKeys } from "./words/private-keys.ts";
import { maskRespelled } from "./words/spellings.ts";
import { maskWithinLine } from "./words/within-line.ts";
import { trackValueBelow, trackWrappedLines } from "./words/wrapped.ts";

export { startsAfresh } from "./lead.ts";
export { reasonToWithhold, startsWithKey } from "./secret-files.ts";
export { SecretFilter } from "./secret-objects.ts";
export { MASK };

/** Masks one text, line by line. It remembers the block that it is in, so each text needs its own. */
export interface Redactor {
  /** Takes a line without its line feed. */
  line(text: string): string;
  /** How many secrets it has masked so far. */
  readonly masked: number;
}

/** Half of the lines of indented JSON. */
const ONLY_STRUCTURE = /^ *(?:[\]}],?|(?:"\w+": )?[[{])$/;

function countMasks(text: string): number {
  return text.split(MASK).length - 1;
}

export function createRedactor(): Redactor {
  const objects = new ObjectMasker();
  const trackers = [trackPrivateKeys(), trackAnnouncedKeys(), trackArguments(), trackValueBelow(), trackWrappedLines()];
  const closingQuoteOf = trackFoldedString();
  let masked = 0;

  /** First by position, and then what is left by its words and its shape. */
  function maskLine(original: string, masker = objects): string {
    const field = fieldOf(original);
    const line = masker.line(original, field);
    return maskByWords(line, line === original ? field : fieldOf(line));
  }

  /** It may be a block scalar's text. If not, its nesting is its own, and ends no block around it. */
  function maskObjectOnOneLine(line: string): string {
    const value = objects.valueLine(line, undefined);
    if (value !== undefined) return maskByWords(value, undefined);
    const masker = new ObjectMasker();
    return maskAsIndented(line, (piece) => maskLine(piece, masker));
  }

  function maskByWords(line: string, field: Field | undefined): string {
    let result: string | undefined;
    for (const track of trackers) {
      const tracked = track(line, field);
      result ??= tracked;
    }
    return ONLY_STRUCTURE.test(line) ? line : maskWithinLine(maskRespelled(result ?? line));
  }

  return {
    line(text) {
      const { left, text: line, right } = takeMargins(text);
      const quote = line === "" ? "" : closingQuoteOf(line);
      const inner = line.slice(0, line.length - quote.length);
      if (inner.trim() === "") {
        objects.blankLine();
        return text;
      }
      const result = (isObjectOnOneLine(inner) ? maskObjectOnOneLine(inner) : maskLine(inner)) + quote;
      if (result === line) return text;
      masked += Math.max(1, countMasks(result) - countMasks(line));
      return left + result + right;
    },
    get masked() {
      return masked;
    },
  };
}

/** The same text with its secrets masked. It keeps the number of lines, and JSON and YAML stay valid. */
export function redact(text: string): string {
  const redactor = createRedactor();
  return text
    .split("\n")
    .map((line) => redactor.line(line))
    .join("\n");
}
