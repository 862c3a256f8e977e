/** How many spaces a line begins with. */
export function indentOf(text: string): number {
  let indent = 0;
  while (text.charCodeAt(indent) === 0x20) indent++;
  return indent;
}

const CHINESE_OPENING = /^.{0,12}[\u4e00-\u9fff]{2}/;
const ENGLISH_OPENING =
  /^(?:I|I'm|I've|We|My|Our|Any|Anyone|Hi|Hello|Thanks|Thank you|Please help|Here|Here's|And|But|Also|So|Then|What|Why|How|Does|Could you|Can you|Can someone)[ ,.!]|^#{2,4} \w/;

/** Whether a line reads like a person's words. It errs towards no. */
export function isProse(text: string): boolean {
  const opening = text.trimStart();
  return CHINESE_OPENING.test(opening) || ENGLISH_OPENING.test(opening);
}

/** The widths that terminals have by default. */
export function isTerminalWidth(width: number): boolean {
  return width % 40 === 0 || width === 132;
}
