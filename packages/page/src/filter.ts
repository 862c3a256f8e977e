/** Whether the text has each of the filter's words, in any order and case. */
export function fitsAll(text: string, filter: string): boolean {
  const lower = text.toLowerCase();
  return filter
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lower.includes(word));
}
