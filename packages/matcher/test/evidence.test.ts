import { expect, test } from "vitest";
import { run, signature } from "./support.ts";

const ERROR = "E0304 05:06:07.000000 1 main.go:9] the disk is on fire";
const QUIET = "I0304 05:06:07.000000 1 main.go:9] all is well";
const event = (rest) =>
  JSON.stringify({
    kind: "Event",
    metadata: { name: "web.1" },
    involvedObject: { kind: "Pod", name: "web" },
    type: "Warning",
    ...rest,
  });

test.each([
  ["a block scalar", `${QUIET}\npassword: |\n${"  fake plum\n".repeat(6)}${ERROR}`],
  [
    "a long environment",
    `${QUIET}\n    Environment:\n      CONF:  a\n${"             fake plum\n".repeat(90)}${ERROR}`,
  ],
  ["a Secret's data", `${QUIET}\nkind: Secret\nstringData:\n${"  a: fake plum\n".repeat(6)}${ERROR}`],
  [
    "a private key",
    `-----BEGIN PRIVATE KEY-----\n${`${"Ab1c".repeat(16)}\n`.repeat(5)}plum\n-----END PRIVATE KEY-----\n${QUIET}\n${ERROR}`,
  ],
  ["a very long value", `${ERROR.replace("the", `password=${"plum".repeat(3000)} the`)}${" and on".repeat(2000)}`],
  ["a very long string", event({ token: "fake plum, ".repeat(2000), message: "the disk is on fire" })],
])("masks %s whose name is out of the evidence's sight", (_, text) => {
  const { findings } = run(text, [signature("test.fire", "disk is on fire")]);
  expect(findings[0].evidence[0].text).toContain("disk is on fire");
  expect(JSON.stringify(findings)).not.toContain("plum");
});
