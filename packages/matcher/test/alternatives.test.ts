import { checksFor, fixesFor, isAmong, labelOf } from "@ksbundle/matcher";
import { expect, test } from "vitest";

const text = { en: "List them.", zh: "列出容器。" };
const STEPS = [
  { text, command: "docker ps", host: "{{host}}", site: { runtime: "docker" } },
  { text, command: "crictl ps", host: "{{host}}", site: { runtime: "containerd" } },
];
const facts = (names, more) => ({ names, stated: names, isDoubtful: false, isSecondHand: false, ...more });
const printed = (subjects, language = "en", steps = STEPS) =>
  checksFor(steps, subjects, language).map(({ text, command }) => `${text} ${command}`);

test("a known site gets its own variant, with no label", () => {
  expect(printed([facts({ runtime: "containerd" })])).toEqual(["List them. crictl ps"]);
  expect(printed([facts({ runtime: "cri-o" })])).toEqual([]);
});

test("an unknown site gets each variant with its label, and their text once", () => {
  expect(printed([facts({})])).toEqual(["List them. With Docker: docker ps", "With containerd: crictl ps"]);
  expect(printed([facts({})], "zh")).toEqual(["列出容器。若使用 Docker： docker ps", "若使用 containerd： crictl ps"]);
  expect(fixesFor(STEPS, [facts({})], "en").map(({ alternative }) => alternative)).toEqual([
    "With Docker:",
    "With containerd:",
  ]);
});

test("a step with a text of its own begins with its label", () => {
  expect(printed([facts({})], "en", STEPS.slice(0, 1))).toEqual(["With Docker: List them. docker ps"]);
});

test("each host gets the variant of its own runtime", () => {
  const hosts = [facts({ host: "a", runtime: "docker" }), facts({ host: "b", runtime: "containerd" })];
  expect(checksFor(STEPS, hosts, "en").map(({ host, command }) => `${host} ${command}`)).toEqual([
    "a docker ps",
    "b crictl ps",
  ]);
});

test("a vague subject adds no alternative beside an exact one", () => {
  expect(printed([facts({ runtime: "docker" }), facts({}, { isVague: true })])).toEqual(["List them. docker ps"]);
});

test("the nodes' runtime says nothing of another machine's", () => {
  const steps = STEPS.map((step) => ({ ...step, host: "{{server}}" }));
  expect(printed([facts({ runtime: "docker", server: "nas" })], "en", steps)).toHaveLength(2);
});

test.each([
  ["v1.19.16", "<1.20", true],
  ["v1.20.0-rc.1", "<1.20", false],
  ["v1.21.5+k3s1", ">=1.20 <1.22", true],
  ["v1.9.0", ">=1.20", false],
  ["unknown", "<1.20", false],
])("%s is in %s: %s", (version, range, is) => {
  expect(isAmong(version, range)).toBe(is);
});

test("a range of versions is put in words", () => {
  expect(labelOf({ kubernetes: "<1.20" }, "en")).toBe("With Kubernetes before 1.20:");
  expect(labelOf({ kubernetes: ">=1.20" }, "zh")).toBe("若使用 Kubernetes 1.20 及以上版本：");
});
