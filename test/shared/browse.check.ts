import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ksbundle } from "../support/cli.ts";
import { unpackShared } from "../support/shared.ts";

// kubectl's own tables are the oracle for those that `get` computes from the JSON beside them.

const files = unpackShared("captures/kubernetes-1.34.3/many-faults.tgz");
const pathOf = (name) => files.find((file) => file.endsWith(name));
const read = (name) => readFileSync(pathOf(name), "utf8");
const browse = (words, name) => ksbundle([...words.split(" "), "--bundle", pathOf(name)]).stdout;

/** The commands ran seconds apart, so their ages differ, and with them the widths. */
function withoutAges(table) {
  return table.split("\n").map((row) =>
    row
      .replace(/(?<=[ (])(?:\d+[smhd]){1,2}(?= |$)/g, "AGE")
      .split(/ {3,}|\s+$/)
      .join(" | "),
  );
}

const RESOURCES = "pods nodes deploy rs sts ds jobs svc endpoints pvc pv sc".split(" ");

test.each(RESOURCES)("get %s from JSON alone is kubectl's table", (resource) => {
  const computed = browse(`get ${resource} -A -o wide`, `kubectl_get_${resource}_-A_-o_json.json`);
  expect(withoutAges(computed)).toEqual(withoutAges(read(`kubectl_get_${resource}_-A_-o_wide.txt`)));
});

test("get events from JSON alone has kubectl's rows, but for counts that went on rising", () => {
  const rows = (table) => withoutAges(table).map((row) => row.replace(/ \| \d+ \| (?=\S+$)/, " | "));
  const computed = browse("get events -A -o wide", "kubectl_get_events_-A_-o_json.json");
  expect(rows(computed)).toEqual(rows(read("kubectl_get_events_-A_-o_wide.txt")));
});

test.each([...RESOURCES, "all"])("get %s from a wide table gives that table back", (resource) => {
  const name = `kubectl_get_${resource}_-A_-o_wide.txt`;
  expect(browse(`get ${resource} -A -o wide`, name)).toBe(read(name).replace(/ +$/gm, ""));
});

test("get pods from descriptions alone has kubectl's READY and STATUS", () => {
  const states = (table) => table.split("\n").map((row) => row.split(/ +/).slice(0, 4).join(" "));
  expect(states(browse("get pods -A", "kubectl_describe_pods_-A.txt"))).toEqual(
    states(read("kubectl_get_pods_-A.txt")),
  );
});

test.each(RESOURCES)("describe %s gives the descriptions back", (resource) => {
  const name = `kubectl_describe_${resource}_-A.txt`;
  const lines = (text) => text.split("\n").flatMap((line) => line.trimEnd() || []);
  const original = lines(read(name));
  const shown = lines(browse(`describe ${resource} -A`, name));
  expect(shown.map((line, index) => (line.includes("[REDACTED]") ? original[index] : line))).toEqual(original);
});
