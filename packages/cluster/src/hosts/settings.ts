import type { EnvironmentDocument, Pod } from "@ksbundle/parser";

/** The first of these that is set. */
export function variableOf({ variables }: EnvironmentDocument, ...names: string[]): string | undefined {
  return names.flatMap((wanted) => variables.findLast(({ name }) => name === wanted)?.value ?? [])[0];
}

/** The one value that all have. */
export function agreed<Value>(values: readonly Value[]): Value | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

export function flagOf({ spec, printed }: Pod, flag: string): string | undefined {
  const { name = "", command = [], args = [] } = spec?.containers?.[0] ?? {};
  const words = [...command, ...args, ...(printed?.commands?.[name] ?? [])];
  return words.find((word) => word.startsWith(`--${flag}=`))?.slice(flag.length + 3);
}
