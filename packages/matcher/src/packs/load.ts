import { loadAll, YAMLException } from "js-yaml";
import type * as z from "zod/mini";
import { SignatureError } from "../signature-error.ts";
import type { Signature } from "../types/signature.ts";
import { describe } from "./faults.ts";
import { packSchema, signatureSchema } from "./schema.ts";
import { slipsIn } from "./slips.ts";
import { lineOfPath } from "./yaml-lines.ts";

/**
 * Reads one YAML file of a pack: one signature, or several with `---` between them.
 * Throws a `SignatureError` that names `file`, the line and the fault. `onSlip` gets what loads and cannot be
 * meant, such as a misspelt kind, path or name.
 */
export function loadSignatures(text: string, file = "signatures.yaml", onSlip?: OnSlip): Signature[] {
  return load(text, file, packSchema, { onSlip });
}

/** `prepare` sees each document before it is checked. */
export function loadBuiltinSignatures(text: string, file: string, prepare: Prepare): Signature[] {
  return load(text, file, signatureSchema, { prepare });
}

export type OnSlip = (slip: SignatureError, id: string) => void;
type Prepare = (document: unknown) => unknown;

function load(
  source: string,
  file: string,
  schema: z.ZodMiniType<Signature>,
  { prepare, onSlip }: { prepare?: Prepare; onSlip?: OnSlip },
): Signature[] {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const signatures = readYaml(text, file).flatMap((document, index) => {
    if (document === null) return [];
    const result = schema.safeParse(prepare ? prepare(document) : document, { reportInput: true });
    if (result.success) {
      for (const { path, message } of onSlip ? slipsIn(result.data) : [])
        onSlip?.(new SignatureError(file, lineOfPath(text, [index, ...path]), message), result.data.id);
      return [result.data];
    }
    const { path, message } = describe(result.error.issues);
    throw new SignatureError(file, lineOfPath(text, [index, ...path]), {
      en: `${path.join(".") || "a signature"} ${message.en}`,
      zh: `${path.join(".") || "故障特征"} ${message.zh}`,
    });
  });
  if (signatures.length === 0)
    throw new SignatureError(file, 1, { en: "the file holds no signature", zh: "文件中没有故障特征" });
  return signatures;
}

function readYaml(text: string, file: string): unknown[] {
  try {
    // Aliases multiply a value at each level; the schema has few levels, so few aliases keep it small.
    return loadAll(text, { maxAliases: 40 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new SignatureError(file, (error.mark?.line ?? 0) + 1, {
      en: `not valid YAML: ${error.reason}`,
      zh: `不是有效的 YAML：“${error.reason}”`,
    });
  }
}
