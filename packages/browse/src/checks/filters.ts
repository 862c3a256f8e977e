import { RE2JS } from "re2js";

type Filter = (lines: readonly string[]) => string[];

// grep -A 7 -E '^(Name|Allocated resources):'
const GREP = /^grep(?: -A ?(\d+))?(?: -([iEFv]+))? (?:'([^']*)'|([^\s'"-][^\s'"]*))$/;
const END = /^(head|tail)(?: -(?:n )?(\d+))?$/;

/** The parts of a command line between separators that stand outside quotes. */
export function splitAt(command: string, separator: RegExp): string[] {
  const marked = command.replace(new RegExp(`'[^']*'|"[^"]*"|(${separator.source})`, "g"), (all, found) =>
    found ? "\n" : all,
  );
  return marked.split("\n").map((part) => part.trim());
}

/** What `grep`, `head` or `tail` would do. Undefined for any other program or option. */
export function filterOf(stage: string): Filter | undefined {
  const [, end, count = "10"] = END.exec(stage) ?? [];
  if (end) return (lines) => (end === "head" ? lines.slice(0, Number(count)) : lines.slice(-Number(count)));

  const [isGrep, after = "0", options = "", quoted, bare] = GREP.exec(stage) ?? [];
  const pattern = isGrep ? patternOf(quoted ?? bare ?? "", options) : undefined;
  if (!pattern) return undefined;
  return (lines) => {
    let owed = 0;
    return lines.filter((line) => {
      if (pattern.matcher(line).find() !== options.includes("v")) owed = Number(after) + 1;
      return owed-- > 0;
    });
  };
}

function patternOf(text: string, options: string): RE2JS | undefined {
  const isBasic = !/[EF]/.test(options);
  if (isBasic && text.includes("\\")) return undefined;
  const source = options.includes("F") ? RE2JS.quote(text) : isBasic ? text.replace(/[(){}|+?]/g, "\\$&") : text;
  try {
    return RE2JS.compile(source, options.includes("i") ? RE2JS.CASE_INSENSITIVE : 0);
  } catch {
    // grep knows back references, and RE2 does not.
    return undefined;
  }
}
