import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { vectors } from "../../redact/test/vectors.ts";
import { AWKS, which } from "./tools.ts";
import { SCRIPT } from "./site.ts";

const PROGRAM = /^MASKING='([^']*)'$/m.exec(readFileSync(SCRIPT, "utf8"))[1];
/** Only a paste begins inside a description; the collector sees kubectl's whole output. */
const PASTE_ONLY = ["env in describe, from below its heading"];

const lines = (...each) => each.join("\n");
const hides = (name, text, ...keeps) => ({ name, text, secrets: text.match(/fake-fig-\d+/g), keeps });
const json = (value) => JSON.stringify(value, null, 4);

const ownVectors = [
  hides(
    "a value whose lines old kubectl prints unindented",
    lines(
      "    Environment:",
      "      NOTE:  fake-fig-1",
      "Name: fake-fig-2",
      "fake-fig-3",
      "    Mounts:",
      "      /data",
    ),
    "/data",
  ),
  hides(
    "the last-applied annotation in describe",
    lines(
      "Annotations:  kubectl.kubernetes.io/last-applied-configuration:",
      '    {"spec":"fake-fig-1...',
      "Status: Up",
    ),
    "Status: Up",
  ),
  hides("a shell line in JSON", json({ args: ["app --token='fake-fig-1", "x", 'db "password=fake-fig-2"'] }), '"x"'),
  hides("an ampersand as Go escapes it", '{"url": "redis://:fake-fig-1\\u0026fake-fig-2@cache:6379"}', "cache:6379"),
  hides("a harmless name over a URL", json([{ name: "DB_HOST", value: "pg://ada:fake-fig-1@db:5432" }]), "db:5432"),
  hides("containerd's registry login", lines("[registry.auth]", '  password = "fake-fig-1"'), "[registry.auth]"),
  hides("a unit's environment", 'Environment="HTTP_PROXY=http://ada:fake-fig-1@proxy:3128" "A=b"', "proxy:3128"),
  hides("Docker's log format", JSON.stringify({ log: "Password: fake-fig-1\n", stream: "stdout" }), "stdout"),
  hides(
    "an apostrophe or a backslash in a password",
    "password=fake-fig-1'fake-fig-2\\fake-fig-3 user=ada",
    "user=ada",
  ),
  hides("Windows line ends", "auth_pass fake-fig-1\r\nport 80\r", "\r\nport 80\r"),
  {
    name: "what the analysis joins on",
    text: json({
      image: "registry.example:5000/shop/auth:1.2",
      message: 'secret "db-password" not found',
      taints: [{ effect: "NoSchedule", key: "dedicated", value: "gpu" }],
      topologyKey: "kubernetes.io/hostname",
      secret: { secretName: "shop-token" },
    }),
    secrets: ["REDACTED"],
    keeps: [],
  },
];

function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

for (const [name, [program, ...applet]] of Object.entries(AWKS)) {
  describe.skipIf(!which(program))(`masking with ${name}`, () => {
    const mask = (text) => {
      const result = spawnSync(which(program), [...applet, PROGRAM], { input: `${text}\n`, env: { LC_ALL: "C" } });
      expect(result.stderr.toString()).toBe("");
      return result.stdout.toString().slice(0, -1);
    };

    test.each([...vectors.filter(({ name }) => !PASTE_ONLY.includes(name)), ...ownVectors])("$name", (vector) => {
      const masked = mask(vector.text);
      for (const secret of vector.secrets) expect(masked).not.toContain(secret);
      for (const kept of vector.keeps) expect(masked).toContain(kept);
      expect(masked.split("\n")).toHaveLength(vector.text.split("\n").length);
      expect(isJson(masked)).toBe(isJson(vector.text));
    });
  });
}
