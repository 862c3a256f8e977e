const GUARDED = /^\$\{\w+:\?\}$/;

/** A command in parts, so that what the reader must replace can stand out: `${POD:?}`, and the step's own blanks. */
export function splitAtBlanks(command: string, blanks: readonly string[] = []): { text: string; isBlank: boolean }[] {
  const parts: { text: string; isBlank: boolean }[] = [];
  for (const text of command.split(/(\$\{\w+:\?\}|\$?\w+=?)/).filter(Boolean)) {
    const isBlank = GUARDED.test(text) || blanks.includes(text);
    const last = parts.at(-1);
    if (last && !last.isBlank && !isBlank) last.text += text;
    else parts.push({ text, isBlank });
  }
  return parts;
}
