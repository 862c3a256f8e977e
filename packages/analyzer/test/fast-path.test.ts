import { Matcher } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cluster } from "../../../test/bench/cluster.ts";
import { journals } from "../../../test/bench/journals.ts";
import { createRandom } from "../../../test/bench/random.ts";
import { Scanner } from "../src/fast-path/scanner.ts";
import { readEntry } from "../src/read-entry.ts";

const SOURCE = { input: "site.tgz", file: "journal.txt" };
const CLOSING = { inputs: [], gaps: [] };

// A block's edge can shorten the lines shown around a quotation.
const comparable = (matcher) =>
  JSON.parse(JSON.stringify(matcher.finish(CLOSING), (key, value) => (key === "context" ? undefined : value)));

async function bothPaths(text, hints = {}) {
  const bytes = new TextEncoder().encode(text);
  const whole = new Matcher(builtinSignatures);
  whole.add(parse(bytes, hints).documents, SOURCE);

  const fast = new Matcher(builtinSignatures);
  let parsed = 0;
  const addSampled = fast.addSampled.bind(fast);
  fast.addSampled = (records, ...rest) => ((parsed += records.length), addSampled(records, ...rest));
  await readEntry({ hints, encoding: "8-bit", bytes: [bytes] }, SOURCE, fast, () => {});
  expect(parsed).toBeGreaterThan(0);

  return [comparable(fast), comparable(whole), parsed];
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

  test("over several blocks, with a stretch that needs the whole parser between them", async () => {
    const log = textOf(journals("mixed", 20e6)[1]);
    const failure = 'TASK [common : Deploy minio] ****\nfatal: [localhost]: FAILED! => {"msg": "timed out"}\n';
    const [fast, whole] = await bothPaths(log + failure + log);
    expect(fast.findings).toEqual(whole.findings);
    expect(fast.coverage.formats).toEqual(whole.coverage.formats);
    expect(fast.coverage.formats.ansible).toBe(2);
  });

  test("for one rare line in a storm whose names never repeat", async () => {
    const random = createRandom(1);
    const line = (text) => `${PREFIX}E0514 00:12:10.000001 1711 kubelet.go:150] ${text}\n`;
    const storm = () =>
      Array.from({ length: 12_000 }, () => line(`lost track of ${random.suffix(9).replace(/\d/g, "a")} for good`));
    const rare = line("mount: unknown filesystem type 'glusterfs'");
    const [fast, whole, parsed] = await bothPaths([...storm(), rare, ...storm()].join(""));
    expect(fast.findings).toEqual(whole.findings);
    expect(fast.findings.map(({ signature }) => signature)).toEqual(["storage.glusterfs-client-missing"]);
    expect(parsed).toBeLessThan(500);
  });

  test("for a warning that counts only if it lasts, whose samples lie further apart than its window", async () => {
    const lines = Array.from({ length: 3600 }, (_, second) => {
      const time = new Date(Date.UTC(2024, 4, 14, 0, 0, second)).toISOString().slice(0, 19);
      return `${time}+0000 cp-a etcd[1711]: peer 5f3c8a91d04e7b26 became inactive (message send to peer failed)\n`;
    });
    const [fast, whole] = await bothPaths(lines.join(""));
    expect(fast.findings).toEqual(whole.findings);
    expect(fast.findings.map(({ signature }) => signature)).toEqual(["etcd.peer-unreachable"]);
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

describe("many descriptions give the report of the whole parser", () => {
  const NORMAL = `Events:
  Type    Reason   Age  From     Message
  ----    ------   ---  ----     -------
  Normal  Started  9m   kubelet  Started container app`;
  const files = Object.fromEntries(cluster(1200).map(({ name, chunks }) => [name, chunks[0].toString()]));
  let turn = 0;
  const described = files["kubectl_describe_pods_-A.txt"].replace(/Events: +<none>/g, (none) =>
    turn++ % 20 ? none : NORMAL,
  );
  const json = files["kubectl_get_pods_-A_-o_json.json"];

  test.each([
    ["before their JSON", [described, json]],
    ["after their JSON", [json, described]],
    ["where the JSON shows trouble that they do not", [described, json.replaceAll('"ready": true', '"ready": false')]],
    ["alone", [described]],
  ])(
    "%s",
    async (_, texts) => {
      const [fast, whole] = [new Matcher(builtinSignatures), new Matcher(builtinSignatures)];
      let deferred = 0;
      const add = fast.add.bind(fast);
      fast.add = (documents, source) => (
        (deferred += documents.filter((each) => each.deferred).length),
        add(documents, source)
      );
      for (const [index, text] of texts.entries()) {
        const source = { input: "site.tgz", file: `${index}.txt` };
        whole.add(parse(text).documents, source);
        await readEntry({ hints: {}, encoding: "8-bit", bytes: [Buffer.from(text)] }, source, fast, () => {});
      }
      expect(deferred).toBeGreaterThan(1000);
      expect(comparable(fast)).toEqual(comparable(whole));
    },
    60_000,
  );
});

test.each([
  ["May 14 00:12:10 cp-a kube-apiserver[17]: all is well", false],
  ["May 14 00:12:10 cp-a haproxy[17]: kube-apiserver is down", true],
  ["I0514 00:12:10.000001 17 unit.go:1] kube-apiserver[17]: stopped", true],
  ["dial kube-apiserver at [::1]: refused", true],
])("a literal counts unless it is in the journal's envelope: %s", (line, isMarked) => {
  const bytes = new TextEncoder().encode(line);
  expect(new Scanner(["kube-apiserver"], bytes).scan(bytes).marks).toHaveLength(Number(isMarked));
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
