import { Inventory, Snapshot } from "@ksbundle/cluster";
import { parse } from "@ksbundle/parser";
import { expect, test } from "vitest";

const row = (version, errors = "") =>
  `https://172.20.3.11:2379, 1f6b82d4c9a07e13, ${version}, 20 MB, true, false, 9, 4410, 4410, ${errors}`;
const ALARM = "memberID:2264047082713087507 alarm:NOSPACE";

test.each([
  [true, "ksbundle", [row("3.5.6")]],
  [false, "ksbundle", [row("3.5.6", ALARM)]],
  [false, "ksbundle", [row("3.5.6"), ALARM]],
  [false, "ksbundle", [row("3.3.12")]],
  [false, undefined, [row("3.5.6")]],
])("etcd is shown to have no alarm: %s, in the layout %s, by %j", (isShown, layout, texts) => {
  const inventory = new Inventory();
  for (const [index, text] of texts.entries())
    inventory.add(parse(`${text}\n`).documents, { input: "site", file: `etcd/${index}.txt`, layout });
  expect(new Snapshot(inventory, { origins: [] }).etcd.withoutAlarms !== undefined).toBe(isShown);
});
