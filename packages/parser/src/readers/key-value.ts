const MAX_KEY_LENGTH = 320;

/** Splits `Key:  value` or `Key:` at the first colon that ends a word. The text must be trimmed. */
export function splitKeyValue(text: string): { key: string; value: string } | undefined {
  let colon = text.indexOf(": ");
  if (colon < 0 && text.endsWith(":")) colon = text.length - 1;
  if (colon <= 0 || colon > MAX_KEY_LENGTH) return undefined;
  return { key: text.slice(0, colon), value: text.slice(colon + 1).trimStart() };
}
