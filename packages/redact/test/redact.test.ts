import fc from "fast-check";
import { loadAll } from "js-yaml";
import { describe, expect, it } from "vitest";
import { createRedactor, redact } from "../src/index.ts";
import { vectors } from "./vectors.ts";

function accepts(read, text) {
  try {
    read(text);
    return true;
  } catch {
    return false;
  }
}

/** As kubectl folds a long string: in single quotes, and at spaces. */
function foldedEvent(message, width) {
  const folded = message.replaceAll("'", "''").replace(new RegExp(`(.{${width}}\\S*) `, "g"), "$1\n  ");
  return `message: '${folded}'\nreason: Failed\n`;
}

describe.each(vectors)("$name", ({ text, secrets, keeps }) => {
  const result = redact(text);

  it("hides the secrets and keeps the rest", () => {
    expect(secrets.filter((secret) => !text.includes(secret) || result.includes(secret))).toEqual([]);
    expect(keeps.filter((kept) => !result.includes(kept))).toEqual([]);
  });

  it("keeps the lines and the syntax", () => {
    expect(result.split("\n")).toHaveLength(text.split("\n").length);
    if (accepts(JSON.parse, text)) expect(() => JSON.parse(result)).not.toThrow();
    if (/^\w+:/.test(text) && accepts(loadAll, text)) expect(() => loadAll(result)).not.toThrow();
  });

  it("does the same with CRLF, and nothing more a second time", () => {
    expect(redact(text.replaceAll("\n", "\r\n"))).toBe(result.replaceAll("\n", "\r\n"));
    expect(redact(result)).toBe(result);
  });
});

it.each(vectors)("YAML stays valid wherever it folds a message with $name", ({ text }) => {
  for (const lineWidth of [30, 45, 60, 80]) {
    const yaml = foldedEvent(`failed: it's ${text.replace(/\s+/g, " ").trim()}`, lineWidth);
    if (accepts(loadAll, yaml)) expect(loadAll(redact(yaml)), yaml).toMatchObject([{ reason: "Failed" }]);
  }
});

describe("createRedactor", () => {
  it("counts what it masks", () => {
    const redactor = createRedactor();
    expect(redactor.line("user=ada password=one token=two")).toBe("user=ada password=[REDACTED] token=[REDACTED]");
    redactor.line("password=[REDACTED]");
    expect(redactor.masked).toBe(2);
  });
});

describe("redact", () => {
  it("masks a value whose name is above the excerpt", () => {
    expect(redact('    "value": "fake-plum"\n},')).toBe('    "value": "[REDACTED]"\n},');
  });

  it("leaves what follows an Environment block that was cut short", () => {
    const log = "E0304 05:06:07.000000 1 main.go:9] connection refused";
    expect(redact(`Environment:\nGREETING: fake-plum\n${log}`)).toBe(`Environment:\nGREETING: [REDACTED]\n${log}`);
  });

  it("hides any password in JSON at any depth of escaping", () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 0, max: 2 }), (noise, depth) => {
        const wrap = (password) =>
          Array.from({ length: depth }).reduce((log) => JSON.stringify({ log }), JSON.stringify({ password, n: 1 }));
        expect(redact(wrap(`plum${noise}`))).toBe(wrap("[REDACTED]"));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("keeps JSON valid whatever its strings hold", () => {
    const piece = fc.constantFrom(
      ...[
        "password",
        "token",
        "--token",
        "mysql",
        " -p",
        "redis-cli",
        " -a",
        "auth_pass",
        "密码",
        "name",
        "value",
        "://",
      ],
      ...["=", ":", ": ", " ", '"', "'", "\\", "\n", ",", "@", "{", "}", "x1"],
    );
    const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(fc.dictionary(text, fc.oneof(text, fc.array(text))), fc.constantFrom(0, 2), (value, indent) => {
        expect(() => JSON.parse(redact(JSON.stringify(value, null, indent)))).not.toThrow();
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

it("masks the value below a secret key in a ConfigMap's description, and no other", () => {
  const text = (value) =>
    `Data\n====\ndb_password:\n----\n${value}\n\nport:\n----\n8080\n\ntoken:\n----\n${value}\nEvents:  <none>\n`;
  expect(redact(text("plum-orchard-77"))).toBe(text("[REDACTED]"));
});
