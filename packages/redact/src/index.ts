import { trackArguments } from "./arguments.ts";
import { fieldOf, ValueMasker } from "./blocks.ts";
import { trackDescribedData } from "./described-data.ts";
import { trackDescribedEnv, trackEnvFields } from "./environment.ts";
import { trackFoldedString } from "./folded.ts";
import { takeMargins } from "./margins.ts";
import { trackAnnouncedKeys, trackPrivateKeys } from "./private-keys.ts";
import { trackSecretData } from "./secret-data.ts";
import { MASK } from "./spans.ts";
import { maskRespelled } from "./spellings.ts";
import { maskWithinLine } from "./within-line.ts";
import { trackValueBelow, trackWrappedLines } from "./wrapped.ts";

export { startsAfresh } from "./lead.ts";
export { MASK };

/** Masks one text, line by line. It remembers the block that it is in, so each text needs its own. */
export interface Redactor {
  /** Takes a line without its line feed. */
  line(text: string): string;
  /** How many secrets it has masked so far. */
  readonly masked: number;
}

function countMasks(text: string): number {
  return text.split(MASK).length - 1;
}

export function createRedactor(): Redactor {
  const values = new ValueMasker();
  const trackers = [
    trackDescribedEnv(),
    trackPrivateKeys(),
    trackDescribedData(),
    trackAnnouncedKeys(),
    trackEnvFields(values),
    trackSecretData(values),
    trackArguments(),
    trackValueBelow(),
    trackWrappedLines(),
  ];
  const closingQuoteOf = trackFoldedString();
  let masked = 0;

  function maskLine(line: string): string {
    const continued = values.continue(line);
    if (continued !== undefined) return continued;
    const field = fieldOf(line);
    let result: string | undefined;
    for (const track of trackers) {
      const tracked = track(line, field);
      result ??= tracked;
    }
    return maskWithinLine(maskRespelled(result ?? line));
  }

  return {
    line(text) {
      const { left, text: line, right } = takeMargins(text);
      const quote = line === "" ? "" : closingQuoteOf(line);
      const inner = line.slice(0, line.length - quote.length);
      const result = inner.trim() === "" ? line : maskLine(inner) + quote;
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
