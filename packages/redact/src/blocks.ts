import { indentOf, MASK, maskRest, valueAt } from "./spans.ts";

/**
 * Follows one kind of secret from line to line. It sees every line that is not blank, without trailing blanks,
 * and returns the line masked, or nothing where it has no say.
 */
export type Tracker = (line: string, field: Field | undefined) => string | undefined;

/** A line that starts with a key, in YAML, indented JSON or `kubectl describe`. */
export interface Field {
  name: string;
  /** The column of the key. */
  column: number;
  valueStart: number;
  isJson: boolean;
}

const FIELD = /^(\s*(?:- +)?)("?)([\w./-]{1,253})\2:(?:\s+|$|(?="))/;

export function fieldOf(line: string): Field | undefined {
  const match = FIELD.exec(line);
  if (!match) return undefined;
  const [whole, lead = "", quote, name = ""] = match;
  return { name, column: lead.length, valueStart: whole.length, isJson: quote === '"' };
}

export const BLOCK_SCALAR = /^[|>][-+\d]{0,2}$/;

/** Masks a YAML or JSON field's value, and then the lines that the value goes on over. */
export class ValueMasker {
  private open: { column: number; replacement: string } | undefined;

  start(line: string, field: Field): string {
    if (BLOCK_SCALAR.test(line.slice(field.valueStart))) {
      this.open = { column: field.column, replacement: MASK };
      return line;
    }
    const value = valueAt(line, field.valueStart);
    if (value.quoted && value.end < line.length) return maskRest(line, value.start) + line.slice(value.end);
    if (field.isJson && !value.quoted) return line;
    // The scalar is closed here, so what was folded onto further lines can only stay as comments.
    this.open = { column: field.column, replacement: `# ${MASK}` };
    return maskRest(line, field.valueStart, `"${MASK}"`);
  }

  continue(line: string): string | undefined {
    if (!this.open) return undefined;
    const indent = indentOf(line);
    if (indent > this.open.column) return maskRest(line, indent, this.open.replacement);
    this.open = undefined;
    return undefined;
  }
}

/** The text of a field's value, without quotes. */
export function valueOf(line: string, field: Field): string {
  const value = valueAt(line, field.valueStart);
  return value.quoted ? value.text : line.slice(field.valueStart);
}
