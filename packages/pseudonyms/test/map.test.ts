import { expect, it } from "vitest";
import { formatMap, parseMap, reveal } from "../src/index.ts";
import { rename } from "./rename.ts";

const { map } = rename("nodeName: Gw7\nhttps://zeus.lumen.com 10.1.2.3 fd12::5:6 52:54:00:a1:b2:c3");
const text = formatMap(map);
const changed = (fields: object) => JSON.stringify({ ...JSON.parse(text), ...fields });
const entry = { kind: "host", pseudonym: "host-01babab" };

it("is read back, also as Windows saves it", () => {
  expect(JSON.parse(text).formatVersion).toBe(1);
  expect(parseMap(`\ufeff${text.replaceAll("\n", "\r\n")}`, "map.json")).toEqual(map);
});

it.each([
  ["other JSON", '{"formatVersion":1}', "is not a map"],
  ["other text", "hello", "is not a map"],
  ["half a map", text.slice(0, 100), "damaged map of pseudonyms (JSON)"],
  ["a later version", changed({ formatVersion: 2 }), "use a newer ksbundle"],
  ["a missing table", changed({ ipv4: undefined }), "(ipv4)"],
  ["a bad network", changed({ ipv4: { "10.1.256": "240.1.1" } }), '"10.1.256"'],
  ["a pseudonym for two", changed({ names: { a1: entry, b1: entry } }), '"b1"'],
  ["a name that a shell would run", changed({ names: { "a;id": entry } }), '"a;id"'],
  ["a spelling that is markup", changed({ names: { a1: { ...entry, spelling: "<b>" } } }), '"a1"'],
])("refuses %s", (_, content, message) => {
  expect(() => parseMap(content, "map.json")).toThrow(message);
});

it("names the pseudonyms of another map", () => {
  expect(reveal("ssh host-99babab", map)).toEqual({ text: "ssh host-99babab", count: 0, unknown: ["host-99babab"] });
});
