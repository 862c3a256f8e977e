import { Matcher } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { journals } from "../../../test/bench/journals.ts";
import { Scanner } from "../src/fast-path/scanner.ts";
import { readEntry } from "../src/read-entry.ts";

const SOURCE = { input: "site.tgz", file: "journal.txt" };
const CLOSING = { inputs: [], gaps: [] };

async function bothPaths(text, hints = {}) {
  const bytes = new TextEncoder().encode(text);
  const whole = new Matcher(builtinSignatures);
  whole.add(parse(bytes, hints).documents, SOURCE);

  const fast = new Matcher(builtinSignatures);
  let sampled = 0;
  const addSampled = fast.addSampled.bind(fast);
  fast.addSampled = (...given) => (sampled++, addSampled(...given));
  await readEntry({ hints, encoding: "8-bit", bytes: [bytes] }, SOURCE, fast, () => {});
  expect(sampled).toBeGreaterThan(0);

  // A block's edge can shorten the lines shown around a quotation.
  const comparable = (matcher) =>
    JSON.parse(JSON.stringify(matcher.finish(CLOSING), (key, value) => (key === "context" ? undefined : value)));
  return [comparable(fast), comparable(whole)];
}

const textOf = ({ chunks }) =>
  Buffer.concat([...chunks])
    .toString()
    .replace(/[^\n]*$/, "");
const [KUBELET, ...OTHERS] = journals("mixed", 12e6).slice(0, 4).map(textOf);
const PREFIX = "2024-05-14T00:12:10+0000 cp-a kubelet[1711]: ";

describe("the fast path gives the report of the whole parser", () => {
  test.each([KUBELET, ...OTHERS].map((text, index) => [index, text]))("on journal %i", async (_, text) => {
    const [fast, whole] = await bothPaths(text, { unit: "any" });
    expect(fast).toEqual(whole);
    expect([fast.findings.length, fast.coverage.unrecognisedErrors.length]).not.toContain(0);
  });

  test("in a storm of one error", async () => {
    const [fast, whole] = await bothPaths(textOf(journals("storm", 12e6)[1]));
    expect(fast.findings).toEqual(whole.findings);
    expect(fast.findings[0].count).toBeGreaterThan(5000);
  });

  test("with CRLF, and a record over several lines", async () => {
    const record = `${PREFIX}E0514 00:12:10.000001 1711 mount_linux.go:150] Mount failed: exit status 32
    Mounting arguments: -t nfs 192.0.2.50:/export /mnt
    Output: mount: /mnt: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.\n`;
    const [fast, whole] = await bothPaths((KUBELET + record).replaceAll("\n", "\r\n"));
    expect(fast.findings).toEqual(whole.findings);
    expect(fast.findings.map(({ signature }) => signature)).toContain("storage.nfs-client-missing");
  });

  test("with a table amid the log", async () => {
    const table =
      "$ kubectl get nodes\nNAME   STATUS     ROLES    AGE   VERSION\ncp-z   NotReady   master   90d   v1.23.10\n";
    const [fast, whole] = await bothPaths(OTHERS[0] + table + OTHERS[0]);
    const nodeOf = ({ findings }) =>
      findings
        .flatMap((finding) => [finding, ...finding.effects])
        .find(({ signature }) => signature === "node.not-ready");
    expect(nodeOf(fast).evidence).toEqual(nodeOf(whole).evidence);
  });
});

test("the scanner marks exactly the lines that hold a literal, in any case and at any offset", () => {
  const literals = ["no route to host", "quota hit", "unknown"];
  const piece = fc.constantFrom(...literals, "No Route to host", "no route to", "quota", "x", "yz ", "中", "\n", "\n");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const bytes = new TextEncoder().encode(pieces.join(""));
      const lines = pieces.join("").toLowerCase().split("\n");
      const expected = lines.flatMap((line, index) =>
        literals.some((literal) => line.includes(literal)) ? [index] : [],
      );
      expect(new Scanner(literals, bytes).scan(bytes).marks.map(({ index }) => index)).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});
