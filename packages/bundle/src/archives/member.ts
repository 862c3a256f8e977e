import type { Bytes } from "../byte-reader.ts";

/** One name in an archive. Folders, links and devices have no bytes. */
export interface Member {
  name: string;
  size?: number;
  bytes?: Bytes;
}

/** Archives do not say how names are encoded, and those made on Chinese Windows use GBK. */
export function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("gb18030").decode(bytes);
  }
}

/** The same for a name that was read one character a byte. */
export function decodeLatin1Name(name: string): string {
  if (/^[ -~]*$/.test(name)) return name;
  return decodeName(Uint8Array.from(name, (character) => character.charCodeAt(0)));
}
