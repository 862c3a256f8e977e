import { parse } from "../../src/index.ts";

export const text = (...lines) => lines.join("\n");
export const documentsOf = (input, hints = undefined) => parse(input, hints).documents;
export const objectsOf = (input, hints = undefined) =>
  documentsOf(input, hints).flatMap(({ objects }) => objects ?? []);
export const formatsOf = (input) => documentsOf(input).map(({ format }) => format);

export const collapsed = (input) => input.replace(/ +/g, " ");
export const flat = (input) => collapsed(input).replace(/^ /gm, "");

/** An object without its place in the text. */
export const content = (object) => ({ ...object, startLine: undefined, endLine: undefined });
