import { isUtf16, type Localized } from "@ksbundle/text";

export const SNIFF_BYTES = 4096;

export type Content =
  | { type: "gzip" | "xz" | "zip" | "tar" | "text" | "unknown" }
  | { type: "binary" | "unsupported"; description: Localized };

// The Chinese follows a character, so one that starts with a letter starts with a space.
const binary = (en: string, zh: string): Content => ({ type: "binary", description: { en, zh } });
const unsupported = (en: string, zh: string): Content => ({ type: "unsupported", description: { en, zh } });

/* eslint-disable no-control-regex -- magic numbers */
const MAGIC: [RegExp, Content][] = [
  [/^\x1f\x8b/, { type: "gzip" }],
  [/^\xfd7zXZ\0/, { type: "xz" }],
  [/^PK(\x03\x04|\x05\x06|\x07\x08)/, { type: "zip" }],
  [/^[^]{257}ustar(\0| {2}\0)/, { type: "tar" }],
  [/^BZh[1-9]1AY&SY/, unsupported("bzip2 data", " bzip2 数据")],
  [/^\x28\xb5\x2f\xfd/, unsupported("zstd data", " zstd 数据")],
  [/^\x04\x22\x4d\x18/, unsupported("lz4 data", " lz4 数据")],
  [/^7z\xbc\xaf\x27\x1c/, unsupported("a 7z archive", " 7z 压缩包")],
  [/^Rar!\x1a\x07/, unsupported("a RAR archive", " RAR 压缩包")],
  [/^\x89PNG/, binary("a PNG picture", " PNG 图片")],
  [/^\xff\xd8\xff/, binary("a JPEG picture", " JPEG 图片")],
  [/^GIF8[79]a/, binary("a GIF picture", " GIF 图片")],
  [/^RIFF[^]{4}WEBP/, binary("a WebP picture", " WebP 图片")],
  [/^BM[^]{4}\0{4}/, binary("a BMP picture", " BMP 图片")],
  [/^%PDF-/, binary("a PDF document", " PDF 文档")],
  [/^\xd0\xcf\x11\xe0/, binary("an Office document", " Office 文档")],
  [/^\x7fELF/, binary("a program or core dump", "程序或 core 文件")],
  [
    /^LPKSHHRH/,
    binary(
      "a binary journal (journalctl --file prints it as text)",
      "二进制 journal 日志（可用“journalctl --file”转为文本）",
    ),
  ],
];
const OFFICE_DOCUMENT = /^PK\x03\x04[^]{26}(\[Content_Types\]\.xml|_rels\/|docProps\/|word\/|xl\/)/;
/* eslint-enable no-control-regex */

const MAGIC_BYTES = 265;
const MOST_CONTROLS = 0.03;
/** A crash leaves runs of NULs in logs. */
const SHORTEST_HOLE = 16;

export function latin1(bytes: Uint8Array): string {
  return Reflect.apply(String.fromCharCode, undefined, bytes) as string;
}

/** Tells what a file is from its first bytes. Its name plays no part. */
export function sniff(head: Uint8Array): Content {
  const text = latin1(head.subarray(0, MAGIC_BYTES));
  if (OFFICE_DOCUMENT.test(text)) return binary("an Office document", " Office 文档");
  const known = MAGIC.find(([magic]) => magic.test(text));
  if (known) return known[1];
  return { type: isUtf16(head) || hasFewControls(head) ? "text" : "unknown" };
}

function hasFewControls(head: Uint8Array): boolean {
  let controls = 0;
  let holes = 0;
  for (let at = 0; at < head.length; at++) {
    const byte = head[at] ?? 0;
    // Terminals and their logs use BEL to CR, and ESC.
    if (byte >= 0x20 || (byte >= 0x07 && byte <= 0x0d) || byte === 0x1b) continue;
    const start = at;
    while (byte === 0 && head[at + 1] === 0) at++;
    const run = at - start + 1;
    if (run >= SHORTEST_HOLE) holes += run;
    else controls += run;
  }
  return controls <= (head.length - holes) * MOST_CONTROLS && (holes === 0 || holes < head.length);
}
