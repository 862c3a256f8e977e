import { MASK } from "./spans.ts";

/** A Secret holds at most 1 MiB, which base64 and an annotation with a copy of it make larger. */
const LONGEST_SECRET = 4 * 1024 * 1024;
const SECRET_FIELDS = new Set(["apiVersion", "kind", "metadata", "data", "stringData", "type", "immutable"]);
const SECRET_TYPE = /^(Opaque|(bootstrap\.)?kubernetes\.io\/[\w-]+|helm\.sh\/release[\w.]*)$/;
const FIELD = /^( *(?:- +)?)"?([A-Za-z]+)"?:(?: +["']?([^\s"',]*)|\s*$)/;
const MAY_HOLD_SECRET = /^\s*[[{].*"(Secret|SecretList|Opaque|kubernetes\.io\/[\w-]+|helm\.sh\/release[\w.]*)"/;

type Fields = ReadonlyMap<string, unknown>;

interface Candidate {
  lines: string[];
  /** Of a very long Secret, the lines that are no longer held. */
  forgotten?: number;
  length: number;
  /** Where its fields start; for JSON, unknown until the line after the brace. */
  column?: number;
  braceColumn?: number;
  fields: Map<string, string>;
}

/** The items of a list from the API have no kind. A reference to a Secret has one, but neither data nor metadata. */
function isSecret(fields: Fields): boolean {
  const hasData = fields.has("data") || fields.has("stringData");
  if (fields.has("kind")) return fields.get("kind") === "Secret" && (hasData || fields.has("metadata"));
  return hasData && SECRET_TYPE.test(String(fields.get("type")));
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/**
 * Takes Secret objects out of YAML or JSON, line by line, and leaves the rest valid. Since `kind` comes after `data`,
 * an object is held back for as long as it has only fields that a Secret has.
 */
export class SecretFilter {
  removed = 0;
  readonly #emit: (line: string) => void;
  readonly #keepsLines: boolean;
  #candidate: Candidate | undefined;
  /** Waits, since it loses its comma if the list's last item goes. */
  #previous: string | undefined;

  /** With `keepsLines`, a mask stands for each line of a Secret, so that the lines below keep their numbers. */
  constructor(emit: (line: string) => void, { keepsLines = false } = {}) {
    this.#emit = emit;
    this.#keepsLines = keepsLines;
  }

  line(line: string): void {
    if (this.#candidate && this.#extend(this.#candidate, line)) return;
    const [, lead = "", name = "", value = ""] = FIELD.exec(line) ?? [];
    if (line.trim() === "{") {
      this.#candidate = { lines: [line], length: 0, braceColumn: indentOf(line), fields: new Map() };
    } else if (SECRET_FIELDS.has(name) && line[lead.length] !== '"') {
      this.#candidate = { lines: [line], length: 0, column: lead.length, fields: new Map([[name, value]]) };
    } else {
      this.#pass(MAY_HOLD_SECRET.test(line) ? this.#filterInline(line) : line);
    }
  }

  end(): void {
    if (this.#candidate) this.#settle(this.#candidate);
    if (this.#previous !== undefined) this.#emit(this.#previous);
  }

  /** Whether the line belongs to the candidate. If not, that is settled. */
  #extend(candidate: Candidate, line: string): boolean {
    const indent = indentOf(line);
    const isBlank = indent === line.length;
    if (!isBlank) candidate.column ??= indent;
    const column = candidate.column ?? 0;
    const [, lead, name = "", value = ""] = FIELD.exec(line) ?? [];
    const isClosing = indent === candidate.braceColumn && line[indent] === "}";
    const isInner = isBlank || indent > column || (indent === column && /[}#]/.test(line.charAt(indent)));
    const isField = indent === column && lead?.length === column && SECRET_FIELDS.has(name);
    const belongs = isClosing || isInner || (isField && !candidate.fields.has(name));

    if (belongs) {
      candidate.lines.push(line);
      candidate.length += line.length + 1;
      if (isField) candidate.fields.set(name, value);
    }
    const isTooLong = candidate.length > LONGEST_SECRET && !isSecret(candidate.fields);
    if (!belongs || isClosing || isTooLong) this.#settle(candidate);
    else if (candidate.length > LONGEST_SECRET)
      candidate.forgotten = (candidate.forgotten ?? 0) + candidate.lines.splice(0, candidate.lines.length - 1).length;
    return belongs;
  }

  #settle({ lines, forgotten = 0, fields, braceColumn }: Candidate): void {
    this.#candidate = undefined;
    if (!isSecret(fields)) {
      for (const line of lines) this.#pass(line);
      return;
    }
    this.removed++;
    if (this.#keepsLines) {
      for (let left = lines.length + forgotten; left > 0; left--) this.#pass(MASK);
    } else if (braceColumn !== undefined && lines.at(-1)?.trim() === "}") {
      this.#previous = this.#previous?.replace(/(?<=\}),(?=\r?$)/, "");
    }
  }

  #pass(line: string | undefined): void {
    if (line === undefined) return;
    if (this.#previous !== undefined) this.#emit(this.#previous);
    this.#previous = line;
  }

  /** JSON on one line. What does not parse is left to the masking. */
  #filterInline(line: string): string | undefined {
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      return line;
    }
    if (isSecretValue(value)) {
      this.removed++;
      return this.#keepsLines ? MASK : undefined;
    }
    const items = Array.isArray(value) ? value : (value as { items?: unknown }).items;
    if (!Array.isArray(items)) return line;
    const kept = items.filter((item) => !isSecretValue(item));
    if (kept.length === items.length) return line;
    this.removed += items.length - kept.length;
    return JSON.stringify(items === value ? kept : { ...(value as object), items: kept });
  }
}

function isSecretValue(value: unknown): boolean {
  return typeof value === "object" && value !== null && isSecret(new Map(Object.entries(value)));
}
