import type { Format } from "../../format.ts";
import { collapseSpaces } from "../../readers/lines.ts";
import { withoutGaps } from "../../records.ts";
import { toPartialTime } from "../../values/partial-time.ts";
import { scan, textAt } from "./scan.ts";

const FIELD = /^(file|subject|issuer|not ?before|not ?after|serial)\s*[=:]\s*(.*)/i;
const OPENING =
  /^(?:file=\S|subject=|issuer=|not(?:Before|After)=|Certificate:$|Validity$|Not (?:Before|After)\s*:|(?:Issuer|Subject):\s+[A-Z]{1,2} ?=|X509v3 Subject Alternative Name:)/;
const NAMES = /^(?:DNS|IP Address):/;
/** The rest of `-text`: headings, hexadecimal dumps and the values of the usual extensions. */
const DETAIL =
  /^(?:Data:$|Version: \d|Serial Number:|Signature (?:Algorithm|Value):|Validity$|Subject Public Key Info:|Public Key Algorithm:|(?:RSA )?Public-Key:|Modulus|Exponent:|pub:$|ASN1 OID:|NIST CURVE:|X509v3 |Digital Signature|Key Encipherment|Certificate Sign|TLS Web |CA:(?:TRUE|FALSE)|keyid:|DirName:|No extensions in|[\da-fA-F]{2}(?::[\da-fA-F]{2}){0,40}:?$)/;
const LINES_ABOVE_ISSUER = 16;

/** One certificate: a field that comes a second time belongs to the next. */
export const certificate: Format = (lines, start, { command = "" }) => {
  if (!OPENING.test(textAt(lines, start))) return undefined;
  const fields = new Map<string, string>();
  const end = scan(lines, start, (text, _line, index) => {
    if (fields.size === 0 && index > start + LINES_ABOVE_ISSUER) return false;
    if (text === "Certificate:") return fields.size === Number(fields.has("file"));
    const [, label, value = text] = FIELD.exec(text) ?? [];
    const key = NAMES.test(text) ? "names" : label?.toLowerCase().replace(" ", "");
    if (key === undefined) return DETAIL.test(text);
    if (fields.has(key) || (key === "file" && index > start)) return false;
    fields.set(key, collapseSpaces(value));
    return true;
  });

  const facts = withoutGaps({
    subject: fields.get("subject"),
    issuer: fields.get("issuer"),
    notBefore: toPartialTime(fields.get("notbefore") ?? ""),
    notAfter: toPartialTime(fields.get("notafter") ?? ""),
    alternativeNames: fields
      .get("names")
      ?.split(",")
      .map((name) => name.trim().replace(NAMES, "")),
  });
  if (Object.keys(facts).length === 0) return undefined;
  const file = fields.get("file") ?? /\s-in\s+([^\s$"']+)(?:\s|$)/.exec(command)?.[1];
  return { body: withoutGaps({ format: "x509", file, ...facts }), end };
};
