import { CORE_SCHEMA, load, mergeTag, type Schema, YAMLException } from "js-yaml";
import { isRecord } from "../../records.ts";
import { indentOf } from "../../text/shape.ts";
import type { YamlLimits } from "../../types/common.ts";
import { DEFAULT_YAML_LIMITS, PastLimit } from "./limits.ts";

/** Made at its first use, so that the command loads the library only for YAML. */
let schema: Schema | undefined;

/** The library also counts a list's dash and the innermost scalar as levels. The exact check follows on the value. */
const SPARE_LEVELS = 4;

/** Loads one YAML document with the library, or declines. It may give a `PastLimit`. */
export function loadFully(text: string, { maxYamlAliases, maxYamlDepth }: YamlLimits = DEFAULT_YAML_LIMITS): unknown {
  const bounds = {
    maxAliases: maxYamlAliases,
    maxTotalMergeKeys: maxYamlAliases,
    maxDepth: maxYamlDepth + SPARE_LEVELS,
  };
  try {
    return load(`${text}\n`, { schema: (schema ??= CORE_SCHEMA.withTags(mergeTag)), json: true, ...bounds });
  } catch (error) {
    const passed = error instanceof YAMLException && /^[a-z ]+ exceeded max(\w+)/.exec(error.reason)?.[1];
    return passed ? new PastLimit(passed === "Depth" ? "maxYamlDepth" : "maxYamlAliases") : undefined;
  }
}

/**
 * Loads one YAML document, or declines. Nearly every line that kubectl prints is a plain `key: value`; reading those
 * here, and leaving all else to the library, is several times faster than the library alone.
 */
export function loadYaml(text: string, limits: YamlLimits = DEFAULT_YAML_LIMITS): unknown {
  return new BlockReader(text.split("\n")).read(limits) ?? loadFully(text, limits);
}

/** A key that YAML reads as the string that it spells. */
const KEY = /(?!(?:null|true|false):)([a-z][^\s]*?|\.|[A-Z][\w./-]{5,}):(?: +|$)/y;
const WORDS = new Map<string, unknown>([
  ["true", true],
  ["false", false],
  ["null", null],
]);
const PLAIN_STRING = /^(?!(?:null|true|false)$)[a-z\d/](?:[^:#\t]|:(?=\S))*$/i;
const LONGEST_PLAIN = 1000;
const DEEPEST = 50;

type Place = [parent: object, key: string | number];

/** Reads block mappings and sequences. Every method gives `undefined` for what it cannot be sure of. */
class BlockReader {
  #index = 0;
  /** The entries that are left to the library, in one text since each call of it is costly, and where they belong. */
  readonly #hardText: string[] = [];
  readonly #hardPlaces: Place[] = [];

  constructor(private readonly lines: readonly string[]) {}

  read(limits: YamlLimits): unknown {
    const value = this.#readBlock(this.#indent(), 0);
    if (value === undefined || this.#index < this.lines.length) return undefined;
    const entries = this.#hardText.length > 0 ? loadFully(this.#hardText.join("\n"), limits) : {};
    if (!isRecord(entries) || entries instanceof PastLimit) return undefined;
    for (const [index, [parent, key]] of this.#hardPlaces.entries()) {
      const entry = entries[`entry${index}`];
      if (typeof entry !== "object" || entry === null) return undefined;
      Reflect.set(parent, key, Object.values(entry)[0]);
    }
    return value;
  }

  #line(): string {
    return this.lines[this.#index] ?? "";
  }

  #indent(): number {
    return this.#index < this.lines.length ? indentOf(this.#line()) : -1;
  }

  #readBlock(column: number, depth: number): unknown {
    if (depth > DEEPEST) return undefined;
    return this.#line().startsWith("- ", column) ? this.#readSequence(column, depth) : this.#readMapping(column, depth);
  }

  #readSequence(column: number, depth: number): unknown {
    const items: unknown[] = [];
    do {
      KEY.lastIndex = column + 2;
      const item = KEY.test(this.#line())
        ? this.#readMapping(column + 2, depth + 1)
        : this.#readLeaf(column, column + 2, [items, items.length]);
      if (item === undefined) return undefined;
      items.push(item);
    } while (this.#indent() === column && this.#line().startsWith("- ", column));
    return items;
  }

  #readMapping(column: number, depth: number): unknown {
    const mapping: Record<string, unknown> = {};
    do {
      const line = this.#line();
      KEY.lastIndex = column;
      const key = KEY.exec(line)?.[1];
      if (key === undefined) return undefined;
      const value =
        KEY.lastIndex < line.length
          ? this.#readLeaf(column, KEY.lastIndex, [mapping, key])
          : this.#readNested(column, depth);
      if (value === undefined) return undefined;
      mapping[key] = value;
    } while (this.#indent() === column);
    return this.#indent() < column ? mapping : undefined;
  }

  #readNested(column: number, depth: number): unknown {
    this.#index++;
    const indent = this.#indent();
    const isNested = indent > column || (indent === column && this.#line().startsWith("- ", column));
    return isNested ? this.#readBlock(indent, depth + 1) : null;
  }

  /** The value that begins at `start` of the current line, whose key or dash stands at `column`. */
  #readLeaf(column: number, start: number, place: Place): unknown {
    const first = this.#index;
    const line = this.#line();
    do this.#index++;
    while (this.#indent() > column || this.#indent() === this.#line().length);
    const simple = this.#index === first + 1 ? readSimple(line.slice(start)) : undefined;
    if (simple !== undefined) return simple;
    const entry = [" ".repeat(column) + line.slice(column), ...this.lines.slice(first + 1, this.#index)];
    this.#hardText.push(`entry${this.#hardPlaces.length}:`, ...entry.map((text) => ` ${text}`));
    this.#hardPlaces.push(place);
    return null;
  }
}

function readSimple(text: string): unknown {
  if (text === "{}") return {};
  if (text === "[]") return [];
  if (/^(?:"[^"\\]*"|'[^']*')$/.test(text)) return text.slice(1, -1);
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const isString = text.length < LONGEST_PLAIN && PLAIN_STRING.test(text) && !text.endsWith(" ");
  return isString && Number.isNaN(Number(text)) ? text : WORDS.get(text);
}
