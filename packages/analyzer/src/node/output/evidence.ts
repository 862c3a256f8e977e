import { place, sniff, SNIFF_BYTES } from "@ksbundle/bundle";
import type { Localized } from "@ksbundle/text";
import { open } from "node:fs/promises";

const HEAD_BYTES = 64 * 1024;

export async function headOf(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** What a file is, if it is not text. */
export function nameOfBinary(head: Buffer): Localized | undefined {
  const content = sniff(head.subarray(0, SNIFF_BYTES));
  if (content.type === "text") return undefined;
  if (content.type === "unknown") return { en: "binary data", zh: "二进制数据" };
  return "description" in content ? content.description : { en: "an archive", zh: "压缩包" };
}

/** What a file is, if it may be of worth. Any text, even one word, can be a paste or belong to a bundle of no known layout. */
export function nameOfEvidence(realPath: string, head: Buffer): Localized | undefined {
  const binary = nameOfBinary(head);
  if (binary) return binary;
  const { layout, hints } = place(realPath.replaceAll("\\", "/"));
  if (layout !== undefined || hints) return { en: "a file of a bundle", zh: "诊断包中的文件" };
  return head.length < HEAD_BYTES && head.toString().trim() === ""
    ? undefined
    : { en: "a text that this command did not write", zh: "其他来源的文本" };
}
