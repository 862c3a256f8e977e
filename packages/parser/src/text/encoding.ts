/** How many bytes `sniffUtf16` needs, unless the input is shorter. */
export const SNIFF_BYTES = 4096;

const REPLACEMENT = "\uFFFD";
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** GBK's 一 and 状态 happen to be valid UTF-8, for letters and marks that are far less likely. */
const UNLIKELY = /[\u0180-\u02ff\u0460-\u07ff]/;
const THREE_BYTE_CHARACTER = /[\u0800-\ufffc]/g;

/** Tells UTF-16 from the encodings that extend ASCII, by a byte order mark or by where the zero bytes stand. */
export function sniffUtf16(head: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const pairs = Math.min(head.length, SNIFF_BYTES) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [first, second] = [head[2 * pair], head[2 * pair + 1]];
    if (first !== 0 && second === 0) little++;
    if (first === 0 && second !== 0) big++;
  }
  if (Math.max(little, big) * 10 < pairs) return undefined;
  if (little > big * 4) return "utf-16le";
  return big > little * 4 ? "utf-16be" : undefined;
}

/** Decodes bytes that are plainly UTF-8, and declines others. */
export function decodeCleanUtf8(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  return text.includes(REPLACEMENT) || UNLIKELY.test(text) ? undefined : text;
}

let gbk: TextDecoder | undefined;

/** Decodes one line as UTF-8 or GBK. Each line decides for itself, since notes in GBK get mixed with logs in UTF-8. */
export function decodeLine(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  const faults = countReplacements(text);
  if (faults === 0 && !(UNLIKELY.test(text) && bytes.every((byte) => byte < 0x80 || byte > 0xa0))) return text;
  if ((text.match(THREE_BYTE_CHARACTER)?.length ?? 0) > faults) return text;
  gbk ??= new TextDecoder("gb18030");
  const chinese = gbk.decode(bytes);
  return countReplacements(chinese) < Math.max(faults, 1) ? chinese : text;
}

function countReplacements(text: string): number {
  let count = 0;
  for (let at = text.indexOf(REPLACEMENT); at >= 0; at = text.indexOf(REPLACEMENT, at + 1)) count++;
  return count;
}
