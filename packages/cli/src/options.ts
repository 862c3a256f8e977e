// yargs loses a lone dash among positionals, and all that follows `--`, so these travel behind a mark.
const MARK = "\0";

export function protectDashes(words: readonly string[]): string[] {
  const flagsEnd = words.includes("--") ? words.indexOf("--") : Infinity;
  return words.flatMap((word, index) => {
    if (index === flagsEnd) return [];
    return word === "-" || (index > flagsEnd && word.startsWith("-")) ? MARK + word : word;
  });
}

/** The path as it was typed; `-` is standard input. */
export function typedPath(word: string): string {
  return word.replace(MARK, "");
}

/** A flag that is given twice counts as its last value, as in most programs. */
export function last<Value>(value: Value | Value[]): Value {
  return Array.isArray(value) ? (value.at(-1) as Value) : value;
}

/** A flag that takes one value. */
export function single(describe: string) {
  return { type: "string", requiresArg: true, coerce: last<string>, describe } as const;
}

/** A flag that takes one value each time, and may be repeated. */
export function repeatable(describe: string) {
  return {
    type: "string",
    requiresArg: true,
    describe,
    coerce: (value: string | string[]) => [value].flat().map(typedPath),
  } as const;
}

/** A flag with a fixed set of values, of which the first is the default. */
export function oneOf<const Choice extends string>(choices: readonly [Choice, ...Choice[]], describe: string) {
  return { choices, default: choices[0], requiresArg: true, coerce: last<Choice>, describe } as const;
}
