import { type Field, type Tracker, valueOf, type ValueMasker } from "./blocks.ts";
import { indentOf, maskRest } from "./spans.ts";
import { isHarmlessEnv, isSecretName } from "./vocabulary.ts";

/** Fields that stand above a `value` that is no variable's: a taint's, a toleration's, a metric's. */
const OTHER_VALUES = new Set(["key", "operator", "effect", "type", "timeAdded", "tolerationSeconds"]);

/** `name` and `value` on lines of their own. A `value` whose name is out of sight is masked too. */
export function trackEnvFields(values: ValueMasker): Tracker {
  let above: { field: Field; line: string } | undefined;
  return (line, field) => {
    const previous = above;
    above = field && { field, line };
    if (field?.name !== "value" && field?.name !== "Value") return undefined;
    const label = previous?.field.name.toLowerCase() ?? "";
    const isSameItem = previous && (label === "name" || label === "key") && !/^\s*- /.test(line);
    const name = isSameItem ? valueOf(previous.line, previous.field) : "";
    // `kubectl describe` capitalises the fields of a custom resource.
    const isVariable = field.name === "value" ? !OTHER_VALUES.has(previous?.field.name ?? "") : label === "name";
    if (!isVariable && !isSecretName(name)) return undefined;
    return isHarmlessEnv(name, valueOf(line, field)) ? undefined : values.start(line, field);
  };
}

export const DESCRIBE_HEADING =
  /^\s*(?:Mounts|Conditions|Volumes|Events|Name|Containers|Init Containers|QoS Class|Node-Selectors|Tolerations|Container ID|Image|State):/;
/** Where indentation is lost, only its look tells that a line is a prompt, a log or prose, and no part of a value. */
export const OTHER_TEXT =
  /^(?:\[?[\w.-]+@[\w.-]+.{0,80}[#$]|[#$] |```|\.\.\.|[IWEF]\d{4} |\d{4}[-/]\d\d|\w{3} [ \d]\d \d\d:|\d+月|NAME\s|(?:Warning|Normal|Error)\b|[\u4e00-\u9fff])/;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;
const LONGEST_FLAT_VALUE = 60;

/** The `Environment:` block of `kubectl describe`. */
export function trackDescribedEnv(): Tracker {
  let block: { column: number; entryColumn?: number; continuations: number } | undefined;

  function hasEnded(line: string, column: number): boolean {
    if (DESCRIBE_HEADING.test(line) && indentOf(line) <= column + 1) return true;
    return column > 0 ? indentOf(line) <= column : OTHER_TEXT.test(line);
  }

  return (line, field) => {
    if (field?.name === "Environment" && field.valueStart === line.length) {
      block = { column: field.column, continuations: 0 };
      return line;
    }
    if (block && hasEnded(line, block.column)) block = undefined;
    // An excerpt can start below the heading: a padded variable at describe's own depth gives the block away.
    if (!block && field?.column === 6 && line[field.valueStart - 2] === " " && VARIABLE_NAME.test(field.name)) {
      block = { column: 4, continuations: 0 };
    }
    if (!block) return undefined;

    const indent = indentOf(line);
    block.entryColumn ??= indent;
    if (field && indent <= block.entryColumn) {
      const isHarmless = isHarmlessEnv(field.name, line.slice(field.valueStart));
      block.continuations = isHarmless && field.valueStart < line.length ? 0 : LONGEST_FLAT_VALUE;
      return isHarmless ? undefined : maskRest(line, field.valueStart);
    }
    if (indent > block.entryColumn || block.continuations-- > 0) return maskRest(line, indent);
    block = undefined;
    return undefined;
  };
}
