import { loadSignatures } from "@ksbundle/matcher/packs";
import { expect, test } from "vitest";

const PACK = `formatVersion: 1
id: shop.cart-lost
severity: warning
scope: object
match:
  - all: ["cart was lost"]
    atLeast: 2
title: Carts get lost
cause: The session store restarts.
`;

test("a file may hold several signatures, with a BOM and CRLF", () => {
  const text = `\ufeff${PACK}---\n${PACK.replace("cart-lost", "other")}`.replaceAll("\n", "\r\n");
  expect(loadSignatures(text).map(({ id }) => id)).toEqual(["shop.cart-lost", "shop.other"]);
});

test.each([
  ["formatVersion: 1", "formatVersion: 2", "p.yaml:1: formatVersion must be 1; a higher one needs a newer ksbundle"],
  ["severity: warning", "severity: high", "p.yaml:3: severity must be one of critical, warning, note"],
  ["title: Carts get lost\n", "", "p.yaml:1: title is missing"],
  ["atLeast: 2", "atleast: 2", "p.yaml:7: match.0.atleast is not a known field"],
  ["atLeast: 2", "lasting: soon", "p.yaml:7: match.0.lasting must be a duration"],
  ["atLeast: 2", "pattern: '(?=x)'", "p.yaml:7: match.0.pattern is not valid RE2"],
  ['"cart was lost"', '"lost"', "p.yaml:6: match.0 needs a phrase"],
  ["scope: object", "scope: object: x", "p.yaml:4: not valid YAML"],
  [PACK, "# nothing yet\n", "p.yaml:1: the file holds no signature"],
])("%j as %j is refused", (from, to, message) => {
  expect(() => loadSignatures(PACK.replace(from, to), "p.yaml")).toThrow(message);
});

test("a fault in a later signature has that one's line", () => {
  expect(() => loadSignatures(`${PACK}---\n${PACK.replace("scope: object", "scope: pod")}`, "p.yaml")).toThrow(
    "p.yaml:14: scope",
  );
});
