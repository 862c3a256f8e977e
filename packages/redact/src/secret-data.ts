import { BLOCK_SCALAR, type Tracker, valueOf, type ValueMasker } from "./blocks.ts";
import { applyRule, endOf, indentOf, type Rule, valueAt } from "./spans.ts";
import { isPlaceholder, isSecretName, looksEncoded } from "./vocabulary.ts";

/**
 * The `data` and `stringData` of a Secret, and a block scalar under a secret's name. kubectl prints `data` above `kind`,
 * so where the kind is not known yet, whatever looks encoded is masked.
 */
export function trackSecretData(values: ValueMasker): Tracker {
  let secretColumn: number | undefined;
  let data: { column: number; isSecret: boolean } | undefined;

  return (line, field) => {
    if (data && (data.column > 0 || field?.name === "kind" || field?.name === "metadata" || !field)) {
      if (indentOf(line) <= data.column) data = undefined;
    }
    if (!field) {
      if (secretColumn !== undefined && indentOf(line) <= secretColumn) secretColumn = undefined;
      return undefined;
    }
    if (field.name === "apiVersion" || field.name === "kind") {
      secretColumn = valueOf(line, field) === "Secret" ? field.column : undefined;
    }
    if (field.name === "data" || field.name === "stringData") {
      const isSecret = field.name === "stringData" || secretColumn === field.column;
      if (/^\{?$/.test(line.slice(field.valueStart))) data = { column: field.column, isSecret };
      return undefined;
    }
    if (data) {
      const value = valueOf(line, field);
      const isCertainlySecret = data.isSecret && field.name !== "type" && !isPlaceholder(value);
      if (isCertainlySecret || looksEncoded(value)) return values.start(line, field);
    }
    const opensBlock = line.length - field.valueStart <= 3 && BLOCK_SCALAR.test(line.slice(field.valueStart));
    // Once the copy of an object is folded, its names and values can be lines apart.
    const isFoldedCopy = field.name.endsWith("/last-applied-configuration") && line[field.valueStart] === ">";
    return opensBlock && (isSecretName(field.name) || isFoldedCopy) ? values.start(line, field) : undefined;
  };
}

function entries(isSecret: boolean): Rule {
  return {
    pattern: /": ?(?=\\{0,15}")/g,
    locate(match, map) {
      const value = valueAt(map, endOf(match));
      return isSecret || looksEncoded(value.text) ? value : undefined;
    },
  };
}

const EVERY_ENTRY = entries(true);
const ENCODED_ENTRIES = entries(false);
const ENTRY_KEY = /,? ?\\{0,15}"[\w.-]{1,253}\\{0,15}": ?(?=\\{0,15}")/y;

/** The same within one line of JSON, such as the last-applied annotation. */
export const inlineSecretData: Rule = {
  pattern: /"(data|stringData)(\\{0,15}"): ?\{/g,
  locate(match, line) {
    const start = endOf(match);
    let end = start;
    for (ENTRY_KEY.lastIndex = end; ENTRY_KEY.test(line); ENTRY_KEY.lastIndex = end) {
      end = Math.min(line.length, valueAt(line, ENTRY_KEY.lastIndex).end + (match[2]?.length ?? 0));
    }
    const around = line.slice(Math.max(0, start - 400), start) + line.slice(end, end + 60);
    const isSecret = match[1] === "stringData" || /"kind\\*": ?\\*"Secret\\*"/.test(around);
    return { start, end, replacement: applyRule(line.slice(start, end), isSecret ? EVERY_ENTRY : ENCODED_ENTRIES) };
  },
};
