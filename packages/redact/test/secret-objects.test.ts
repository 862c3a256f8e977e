import { dump } from "js-yaml";
import { describe, expect, it } from "vitest";
import { SecretFilter } from "../src/secret-objects.ts";

const secret = { apiVersion: "v1", data: { pin: "MTIz" }, kind: "Secret", metadata: { name: "db" }, type: "Opaque" };
const kindless = { metadata: { name: "tls", labels: {} }, data: { "tls.key": "MTIz" }, type: "kubernetes.io/tls" };
const config = { apiVersion: "v1", data: { mode: "fast" }, kind: "ConfigMap", metadata: { name: "app" } };
const pod = {
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "web" },
  spec: { refs: [{ kind: "Secret", name: "db" }] },
};

const list = (...items: object[]) => ({ apiVersion: "v1", items, kind: "List" });

function filter(text: string): { text: string; removed: number } {
  const lines: string[] = [];
  const secrets = new SecretFilter((line) => lines.push(line));
  for (const line of text.split("\n")) secrets.line(line);
  secrets.end();
  return { text: lines.join("\n"), removed: secrets.removed };
}

describe.each([
  ["YAML", (value: object) => dump(value, { noRefs: true })],
  ["YAML as kubectl indents it", (value: object) => dump(value, { noRefs: true }).replace(/^ {2}(?=- | {2})/gm, "")],
  ["JSON", (value: object) => JSON.stringify(value, null, 4)],
  ["JSON with CRLF", (value: object) => `${JSON.stringify(value, null, 2)}\n`.replaceAll("\n", "\r\n")],
  ["JSON on one line", (value: object) => JSON.stringify(value)],
])("%s", (_, print) => {
  it.each([
    ["first", [secret, config, pod], 1],
    ["between others", [config, kindless, pod], 1],
    ["last", [config, pod, secret, kindless], 2],
    ["nowhere", [config, pod], 0],
  ])("loses only its Secrets when they stand %s", (_, items, removed) => {
    expect(filter(print(list(...items)))).toEqual({ text: print(list(config, pod)), removed });
  });

  it("loses a Secret that stands alone", () => {
    expect(filter(print(secret))).toEqual({ text: "", removed: 1 });
  });
});

it("keeps the documents and the prompts around a Secret", () => {
  const text = `${dump(config)}---\n${dump(secret)}$ kubectl get pod web -o yaml\n${dump(pod)}`;
  expect(filter(text).text).toBe(text.replace(dump(secret), ""));
});

it("tells two objects apart that follow each other without a separator", () => {
  expect(filter(dump(secret) + dump(config)).text).toBe(dump(config));
});
