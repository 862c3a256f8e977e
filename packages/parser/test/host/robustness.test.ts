import fc from "fast-check";
import { expect, it } from "vitest";
import { hostFormats } from "../../src/formats/host/index.ts";

const SCRAPS = [
  ...[
    "● a.service - A",
    "Loaded: loaded",
    "Active: failed since",
    "Client:",
    "Server:",
    "API version:",
    "Cgroup Driver:",
  ],
  ...[
    "+--+",
    "| ENDPOINT | ID | VERSION |",
    "|  | a |",
    "| a | 1f |",
    "a:2379, 1f, 3.4.1,",
    "1f, started,",
    "alarm:NOSPACE",
  ],
  ...[
    '[{"Endpoint":',
    '{"alarms":[',
    '{"memberID":1e99}',
    "null",
    "]",
    "}",
    "{",
    '"',
    "\\",
    "Filesystem a Mounted on",
    "a 1 1 1 - /",
  ],
  ...[
    "backend a",
    "server a",
    "vrrp_instance a {",
    "subject=",
    "Certificate:",
    "::1 localhost",
    "1: lo: <UP>",
    "clusters:",
  ],
  ...[
    "TASK [a]",
    "fatal: [a]: FAILED! =>",
    "Task 'a' failed:",
    "ok: [a] => {",
    "...ignoring",
    "01:02:03 UTC stdout: [a]",
    "",
  ],
];

it("never throws, and a reading always moves on and stays inside the text", () => {
  const line = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 2 }).map((scraps) => scraps.join(" "));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 10 }), (texts) => {
      const lines = texts.map((text, index) => ({ number: index + 1, raw: text, text }));
      for (const start of texts.keys()) {
        if (texts[start].trim() === "") continue;
        const ends = hostFormats.flatMap((format) => format(lines, start, {})?.end ?? []);
        expect(ends.filter((end) => end <= start || end > lines.length)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
