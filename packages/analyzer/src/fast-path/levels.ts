import { wordAt } from "./words.ts";

/** How loggers that spell their levels in lower case mark an error. `hasErrorLevel` knows the upper-case ones. */
export const ERROR_LEVELS = [
  ...["error", "fatal", "panic", "crit"].flatMap((level) => [
    `level=${level}`,
    `level":"${level}`,
    `level\\":\\"${level}`,
  ]),
  ...["error", "fatal", "panic"].flatMap((level) => [`\t${level}\t`, `[${level}]`]),
  ...[0, 1, 2, 3].map((priority) => `"priority":"${priority}"`),
  "panic: ",
  "fatal error: ",
];

const LEVEL_WORDS = ["ERRO", "FATA", "CRIT", "ALER"].map((word) => wordAt(new TextEncoder().encode(word), 0));

/** Whether an error level starts here: klog's `E0323 `, capnslog's `E | `, or a word such as `ERROR`. */
export function hasErrorLevel(bytes: Uint8Array, at: number): boolean {
  const letter = bytes[at];
  const next = bytes[at + 1] ?? 0;
  if (next >= 0x61) return false;
  const isKlog = (letter === 0x45 || letter === 0x46) && (next === 0x30 || next === 0x31) && bytes[at + 5] === 0x20;
  const isCapnslog = (letter === 0x45 || letter === 0x43) && next === 0x20 && bytes[at + 2] === 0x7c;
  return isKlog || isCapnslog || LEVEL_WORDS.includes(wordAt(bytes, at));
}
