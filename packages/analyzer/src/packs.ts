import { SignatureError, type Signature } from "@ksbundle/matcher";
import type { OnSlip } from "@ksbundle/matcher/packs";
import { decodeText } from "@ksbundle/parser";

/** The signatures of several YAML files, none of which may repeat another's id. */
export async function loadPacks(
  files: readonly { name: string; bytes: Uint8Array }[],
  onSlip?: OnSlip,
): Promise<Signature[]> {
  if (files.length === 0) return [];
  const { loadSignatures } = await import("@ksbundle/matcher/packs");
  const definedIn = new Map<string, string>();
  const signatures: Signature[] = [];
  for (const { name, bytes } of files) {
    const text = decodeText(bytes);
    for (const signature of loadSignatures(text, name, onSlip)) {
      const first = definedIn.get(signature.id);
      const line = text.slice(0, text.lastIndexOf(signature.id)).split("\n").length;
      if (first)
        throw new SignatureError(name, line, {
          en: `${signature.id} is already defined in ${first}`,
          zh: `${signature.id} 已在 ${first} 中定义`,
        });
      definedIn.set(signature.id, name);
      signatures.push(signature);
    }
  }
  return signatures;
}
