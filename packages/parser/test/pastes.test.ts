import { describe, expect, test } from "vitest";
import { parse } from "../src/index.ts";

const ID = "f1e2d3c4b5a69788";
const TIME = "Tue, 04 Mar 2031 05:06:07 +0000";

function table(...rows) {
  const cells = rows.map((row) => row.split("|"));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)) + 3);
  const pad = (row) => row.map((cell, column) => cell.padEnd(widths[column])).join("");
  return cells.map((row) => pad(row).trimEnd()).join("\n");
}

const WIDE = {
  pods: table(
    "NAMESPACE|NAME|READY|STATUS|RESTARTS|AGE|IP|NODE|NOMINATED NODE|READINESS GATES",
    "shop|web-6c4d8f7b95-t5g2x|0/1|CrashLoopBackOff|7 (3m ago)|2d|10.233.64.117|worker-12|<none>|<none>",
    "kube-system|coredns-5d78c9869d-x7k2p|1/1|Running|0|40d|10.233.65.2|master-1|<none>|<none>",
  ),
  events: table(
    "NAMESPACE|LAST SEEN|TYPE|REASON|OBJECT|MESSAGE",
    "shop|2m|Warning|FailedScheduling|pod/catalog-database-6c4d8f7b95-t5g2x|0/3 nodes are available: 3 Insufficient cpu.",
    "shop|9m|Normal|SuccessfulCreate|replicaset/catalog-database-6c4d8f7b95|Created pod: catalog-database-6c4d8f7b95-t5g2x",
  ),
  node: [
    "Name:               worker-12",
    "Roles:              worker",
    "Conditions:",
    table(
      "Type|Status|LastHeartbeatTime|LastTransitionTime|Reason|Message",
      `MemoryPressure|False|${TIME}|${TIME}|KubeletHasSufficientMemory|kubelet has sufficient memory available`,
      `Ready|False|${TIME}|${TIME}|KubeletNotReady|container runtime network not ready: NetworkReady=false`,
    ).replace(/^/gm, "  "),
    "Addresses:",
    "  InternalIP:  10.0.0.12",
  ].join("\n"),
  members: [1, 2]
    .map(
      (n) =>
        `${ID.slice(1)}${n}, started, etcd-master-${n}, https://10.100.200.${n}:2380, https://10.100.200.${n}:2379, false`,
    )
    .join("\n"),
};

const cutAt = (width) => (text) => text.replace(new RegExp(`.{${width}}(?=.)`, "g"), "$&\n");
const WRAPS = {
  "at column 80": cutAt(80),
  "at column 120": cutAt(120),
  "at column 80, without trailing spaces": (text) => cutAt(80)(text).replace(/ +$/gm, ""),
  "between words": (text) => text.replace(/(?=.{81})(.{1,79}\S) +/g, "$1\n"),
};

function meaningOf(text) {
  const json = JSON.stringify(parse(text).documents, (key, value) =>
    ["text", "startLine", "endLine"].includes(key) ? undefined : value,
  );
  return JSON.parse(json);
}

describe.each(Object.keys(WIDE))("%s", (name) => {
  test.each(Object.keys(WRAPS))("read the same when wrapped %s", (wrap) => {
    const wrapped = WRAPS[wrap](WIDE[name]);
    expect(meaningOf(wrapped)).toEqual(meaningOf(WIDE[name]));
    expect(parse(wrapped).documents.map(({ text }) => text)).toEqual([wrapped]);
  });
});

test("a wrapped row spans its parts", () => {
  expect(parse(cutAt(80)(WIDE.pods)).documents[0].objects).toMatchObject([
    { startLine: 3, endLine: 4 },
    { startLine: 5, endLine: 6 },
  ]);
});

test("an error below a table is no part of its last row", () => {
  const formats = parse(`${cutAt(80)(WIDE.pods)}\nError from server (NotFound): pods "db" not found`).documents;
  expect(formats.map(({ format }) => format)).toEqual(["kubectl-get", "command-error"]);
});

test("a condition keeps the tail of its message", () => {
  expect(meaningOf(WIDE.node.replace("ready: Network", "ready:\nNetwork"))).toEqual(meaningOf(WIDE.node));
});

test.each([",", ";", "，", "\t", " | "])("etcdctl's rows read the same with %j between cells", (separator) => {
  const status = `https://10.1.0.1:2379, ${ID}, 3.4.13, 20 MB, true, false, 4, 100, 100`;
  for (const row of [status, WIDE.members]) {
    const saved = row.replaceAll(", ", separator).replace(/^.*\|.*$/gm, "| $& |");
    expect(meaningOf(saved)).toEqual(meaningOf(row));
  }
});

test("etcdctl's table can be Markdown's", () => {
  const text = `| ENDPOINT | ID | VERSION | IS LEADER |\n|---|---|---|---|\n| 10.1.0.1:2379 | ${ID} | 3.3.12 | true |`;
  expect(meaningOf(text)).toMatchObject([{ endpoints: [{ id: ID, isLeader: true }] }]);
});

test("a pod's status can be a hook's error", () => {
  const text = "NAME READY STATUS RESTARTS AGE\nweb-0 0/1 PostStartHookError: command 'x' exited with 1: 3 4h";
  expect(meaningOf(text)[0].objects).toMatchObject([{ metadata: { name: "web-0" }, printed: { restarts: 3 } }]);
});

test.each([
  ["Pod", "  phase: Pending\n  qosClass: Burstable"],
  ["Node", '  conditions:\n  - lastHeartbeatTime: "2031-03-04T05:06:07Z"\n    status: "True"\n    type: DiskPressure'],
  [undefined, "  replicas: 3"],
])("a lone status is of kind %s", (kind, fields) => {
  expect(meaningOf(`status:\n${fields}\nThat is all.`)[0].objects?.[0].kind).toBe(kind);
});
