import { expect, test } from "vitest";
import { documentsOf, text } from "./support.ts";

const FAILING = ["[+]ping ok", "[-]etcd failed: reason withheld", "readyz check failed"];

test.each([
  ["lines", text(...FAILING)],
  [
    "kubectl's error",
    `Error from server (InternalError): an error on the server ("${FAILING.join("\\n")}") has prevented the request from succeeding`,
  ],
])("failing checks are read from %s", (_name, input) => {
  const checks = [
    { name: "ping", passed: true },
    { name: "etcd", passed: false },
  ];
  expect(documentsOf(input)).toMatchObject([{ format: "api-health", passed: false, checks }]);
});

test("the result is known only where the text reaches it", () => {
  expect(documentsOf(text("[+]ping ok", "healthz check passed"))[0].passed).toBe(true);
  expect(documentsOf("[+]ping ok")[0]).not.toHaveProperty("passed");
});
