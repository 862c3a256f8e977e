import { inert } from "@ksbundle/report";
import { BrowseError } from "../answer.ts";
import type { BundleFile } from "./file.ts";
import { between, masked, type Lines } from "./lines.ts";

export interface Hit {
  file: BundleFile;
  line: number;
  /** The whole line, masked and inert. */
  text: string;
}

/** Reads the files again, in the order of the inputs, and gives their lines unmasked. */
export type ReadFiles = (files: readonly BundleFile[]) => AsyncIterable<{ file: BundleFile; lines: Lines }>;

/** Case is ignored unless the words have a capital letter. */
export function patternOf(words: string, { isRegex = false } = {}): RegExp {
  if (words === "") throw new BrowseError({ en: "there is nothing to search for", zh: "没有给出要搜索的内容" });
  const hasCapital = /\p{Lu}/u.test(isRegex ? words.replace(/\\./g, "") : words);
  try {
    return new RegExp(isRegex ? words : words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), hasCapital ? "" : "i");
  } catch {
    throw new BrowseError({ en: `"${words}" is no regular expression`, zh: `“${words}”不是有效的正则表达式` });
  }
}

/** It looks at the masked lines, so it tells nothing of a secret. */
export async function* search(files: readonly BundleFile[], pattern: RegExp, read: ReadFiles): AsyncGenerator<Hit> {
  const fits = (line: string) => line.search(pattern) >= 0;
  // Masking costs far more than reading twice, and must start at the top of a file.
  const lastFitting = new Map<BundleFile, number>();
  for await (const { file, lines } of read(files)) {
    let count = 0;
    for await (const some of lines) {
      const index = some.findLastIndex((line) => fits(inert(line)));
      if (index >= 0) lastFitting.set(file, count + index + 1);
      count += some.length;
    }
  }
  for await (const { file, lines } of read([...lastFitting.keys()])) {
    let line = 0;
    for await (const some of between(masked(lines), 1, lastFitting.get(file) ?? 0)) {
      for (const text of some) {
        line++;
        if (fits(text)) yield { file, line, text };
      }
    }
  }
}
