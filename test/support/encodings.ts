const GBK = new Map();
const decoder = new TextDecoder("gbk");
for (let lead = 0x81; lead <= 0xfe; lead++) {
  for (let trail = 0x40; trail <= 0xfe; trail++) GBK.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
}

/** The ways in which people save a text. */
export const SAVED_AS = {
  "UTF-8": (text) => Buffer.from(text),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  GBK: (text) =>
    Buffer.from(
      [...text].flatMap((character) => (character < "\x80" ? character.charCodeAt(0) : (GBK.get(character) ?? 0x3f))),
    ),
  "UTF-16": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
};
