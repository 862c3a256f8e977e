import { expect } from "vitest";
import { parse } from "../../src/index.ts";

const DAMAGE = {
  "lost indentation": (text) => text.replace(/^[ \t]+/gm, ""),
  "collapsed spacing": (text) => text.replace(/[ \t]+/g, " "),
  "blank rows": (text) => text.replaceAll("\n", "\n\n"),
  "trailing spaces and CRLF": (text) => text.replaceAll("\n", "  \r\n"),
};

function meaningOf(documents) {
  const positional = ["text", "line", "startLine", "endLine"];
  const json = JSON.stringify(documents, (key, value) => (positional.includes(key) ? undefined : value));
  return JSON.parse(json.replace(/ +/g, " "));
}

/** The documents of a text, once it is shown that no paste damage changes what they say. */
export function read(text, hints = {}) {
  const { documents } = parse(text, hints);
  for (const [name, damage] of Object.entries(DAMAGE)) {
    expect(meaningOf(parse(damage(text), hints).documents), name).toEqual(meaningOf(documents));
  }
  return documents;
}

/** The one document of a text. */
export function readOne(text, hints = {}) {
  const documents = read(text, hints);
  expect(documents.map(({ format }) => format)).toHaveLength(1);
  return documents[0];
}
