import type { Localized } from "@ksbundle/text";
import { LANGUAGE } from "../language.ts";
import { print, warn } from "../output.ts";

/** The warnings come first, since a reader such as `head` may end the command. */
export async function show(answer: { text: Iterable<string> | AsyncIterable<string>; warnings: Localized[] }) {
  for (const warning of answer.warnings) warn(warning[LANGUAGE]);
  for await (const piece of answer.text) await print(piece);
}

export function showTable(text: string, ifEmpty: string): Promise<void> {
  if (text === "") warn(ifEmpty);
  return print(text);
}
