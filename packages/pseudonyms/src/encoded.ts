import { MASK } from "@ksbundle/redact";
import { afterEscape } from "./escapes.ts";

// "MESSAGE":[104,111,115,116] in a journal's JSON, and [104 111 115 116] as Go prints bytes
const BYTE_ARRAY = /(?<=\[\s*)\d{1,3}(,\s*| )\d{1,3}(?:(?:,\s*| )\d{1,3}){2,}(?=\s*\])/g;
const BASE64 = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{16,}={0,2}/g;
/** A certificate or a request, as DER or as PEM in base64 again, and gzip. */
const OPAQUE = /^(?:MI[IG][A-Za-z\d+/]{40}|LS0tLS1CRUdJTi|H4sI)/;
const PEM_BLOCK = /(-----BEGIN(?: |%20)(?:[A-Z\d]|%20| )+-----)(.*?)(-----END|$)/g;
const PEM_BODY = /(?:[A-Za-z\d+/=]|%2[BF]|%3D){16,}/g;
const LINE_OF_BASE64 = /^([\s>#"]*)[A-Za-z\d+/]+={0,2}(?=(?:\\n)?[",\s]*$)/;

const decoder = new TextDecoder();
const toBytes = (binary: string) => Uint8Array.from(binary, (character) => character.charCodeAt(0));

/** Changes the text that arrays of bytes spell. */
export function replaceInByteArrays(text: string, replace: (inner: string) => string): string {
  if (!/\[\s*\d+[, ]/.test(text)) return text;
  return text.replace(BYTE_ARRAY, (found, joint: string) => {
    const bytes = found.split(/[,\s]+/).map(Number);
    if (bytes.some((byte) => byte > 255)) return found;
    const inner = bytes.map((byte) => String.fromCharCode(byte)).join("");
    const replaced = replace(inner);
    return replaced === inner ? found : toBytes(replaced).join(joint);
  });
}

/** Masks base64 that cannot be looked into, or whose text `holdsNames`. */
export function maskBase64(text: string, holdsNames: (inner: string) => boolean): string {
  return text.replace(BASE64, (found, at: number) => {
    const lead = found.slice(0, afterEscape(text, at) - at);
    const base64 = found.slice(lead.length);
    return OPAQUE.test(base64) || holdsNames(textOf(base64)) ? lead + MASK : found;
  });
}

function textOf(base64: string): string {
  if (!/[A-Z][^A-Z]*[A-Z]/.test(base64)) return "";
  const bare = base64.replace(/=+$/, "");
  const inner = decoder.decode(toBytes(atob(bare.length % 4 === 1 ? bare.slice(0, -1) : bare)));
  // Protocol buffers have their names between other bytes.
  return /[\w.-]{6}/.test(inner) ? inner : "";
}

/** Masks the bodies of PEM blocks, line by line. A certificate's names are signed, so they cannot be changed. */
export function trackCertificates(): (line: string) => string {
  let isInside = false;
  return (line) => {
    if (isInside && LINE_OF_BASE64.test(line)) return line.replace(LINE_OF_BASE64, `$1${MASK}`);
    // YAML folds a quoted block with empty lines.
    isInside &&= line.trim() === "";
    if (!line.includes("-----BEGIN")) return line;
    return line.replace(PEM_BLOCK, (found, begin: string, body: string, end: string) => {
      isInside = end === "";
      if (isInside) return begin + body.replace(PEM_BODY, MASK);
      return body.search(PEM_BODY) < 0 ? found : begin + MASK + end;
    });
  };
}
