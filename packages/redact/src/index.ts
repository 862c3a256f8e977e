import { trackArguments } from "./arguments.ts";
import { ASSIGNMENT_HINT, assignmentRules } from "./assignments.ts";
import { fieldOf, ValueMasker } from "./blocks.ts";
import { COMMAND_HINT, commandRules } from "./commands.ts";
import { trackDescribedEnv, trackEnvFields } from "./environment.ts";
import { inlinePrivateKey, trackCertificateKey, trackPrivateKeys } from "./private-keys.ts";
import { inlineSecretData, trackSecretData } from "./secret-data.ts";
import { SHAPE_HINT, shapeRules } from "./shapes.ts";
import { applyRule, MASK } from "./spans.ts";

export { MASK };

/** Masks one text, line by line. It remembers the block that it is in, so each text needs its own. */
export interface Redactor {
  /** Takes a line without its line feed. */
  line(text: string): string;
  /** How many secrets it has masked so far. */
  readonly masked: number;
}

/** Rules run only on lines that hold their hint, which few lines do. */
const RULE_GROUPS = [
  { hint: /PRIVATE KEY|ata\\*":/, rules: [inlinePrivateKey, inlineSecretData] },
  { hint: SHAPE_HINT, rules: shapeRules },
  { hint: ASSIGNMENT_HINT, rules: assignmentRules },
  { hint: COMMAND_HINT, rules: commandRules },
];

function maskWithinLine(line: string): string {
  let result = line;
  for (const { hint, rules } of RULE_GROUPS) {
    if (hint.test(line)) result = rules.reduce(applyRule, result);
  }
  return result;
}

function countMasks(text: string): number {
  return text.split(MASK).length - 1;
}

export function createRedactor(): Redactor {
  const values = new ValueMasker();
  const trackers = [
    trackDescribedEnv(),
    trackPrivateKeys(),
    trackCertificateKey(),
    trackEnvFields(values),
    trackSecretData(values),
    trackArguments(),
  ];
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
    return maskWithinLine(result ?? line);
  }

  return {
    line(text) {
      const line = text.trimEnd();
      const result = line === "" ? line : maskLine(line);
      if (result === line) return text;
      masked += Math.max(1, countMasks(result) - countMasks(line));
      return result + text.slice(line.length);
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
