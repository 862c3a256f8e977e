import { analyze } from "@ksbundle/analyzer/node";
import { loadSignatures } from "@ksbundle/matcher/packs";
import { renderText } from "@ksbundle/report";
import { expect, test } from "vitest";

const NODES = `$ kubectl get nodes
NAME    STATUS   ROLES    AGE   VERSION
ash-m   Ready    master   90d   v1.23.10
ash-w   Ready    worker   90d   v1.23.10
`;
const POD = `$ kubectl -n shop describe pod web-0
Name:         web-0
Namespace:    shop
Node:         ash-w/10.9.0.2
Status:       Running
Containers:
  web:
    Image:  shop/web:1
    Environment:
      DB_PASSWORD:  hunter2hunter2
Events:       <none>
`;
const DISKS = `[root@ash-w ~]# df -h
Filesystem      Size  Used Avail Use% Mounted on
/dev/vda1        40G   12G   28G  30% /
tmpfs           3.9G     0  3.9G   0% /run
`;

async function reportFor(step, text) {
  const signature = {
    formatVersion: 1,
    id: "shop.till-jammed",
    severity: "warning",
    scope: "cluster",
    match: [{ all: ["the till is jammed"] }],
    title: "The till is jammed",
    cause: "It is.",
    checks: [{ text: "Look.", ...step }],
  };
  const content = Buffer.from(`error: the till is jammed\n\n${text}`);
  return analyze({ name: "paste.txt", content }, { signatures: loadSignatures(JSON.stringify(signature)) });
}

const checkOf = async (step, text) =>
  (await reportFor(step, text)).findings.find(({ signature }) => signature === "shop.till-jammed").checks[0];

test("a listing that the input holds stands in place of the command, with its place", async () => {
  const report = await reportFor({ command: "kubectl get nodes | grep worker" }, NODES);
  const [check] = report.findings[0].checks;
  expect(check.command).toBeUndefined();
  expect(check.answers).toMatchObject([{ file: "paste.txt", lines: [expect.stringMatching(/^ash-w +Ready/)] }]);
  expect(renderText(report)).toMatch(/The input shows \(paste.txt:\d\):\n +ash-w +Ready/);
});

test("the part of a command that the input does not answer stays", async () => {
  expect(await checkOf({ command: "kubectl get nodes; kubectl get storageclass" }, NODES)).toMatchObject({
    command: "kubectl get storageclass",
    answers: [{ command: "kubectl get nodes" }],
  });
});

test("a long answer is cited, and the command stays", async () => {
  const many =
    NODES + Array.from({ length: 20 }, (_, at) => `ash-${at + 10}  Ready    worker   90d   v1.23.10\n`).join("");
  const { command, answers } = await checkOf({ command: "kubectl get nodes" }, many);
  expect([command, answers.length, answers[0].lines]).toEqual(["kubectl get nodes", 1, undefined]);
});

test("an answer is masked", async () => {
  const { answers } = await checkOf({ command: "kubectl -n shop describe pod web-0 | grep -A 1 Environment" }, POD);
  expect(answers[0].lines[1]).toMatch(/DB_PASSWORD: +\[REDACTED\]/);
});

test("a host's own output answers", async () => {
  const { answers } = await checkOf({ command: "df -h", host: "ash-w" }, DISKS);
  expect(answers[0].lines).toEqual([expect.stringMatching(/^Filesystem/), expect.stringMatching(/^\/dev\/vda1/)]);
});

test.each([
  ["columns that it lacks", { command: "kubectl get nodes -o wide" }, NODES],
  ["fields that it lacks", { command: "kubectl get nodes -o custom-columns=T:.spec.taints[*].key" }, NODES],
  ["a part of the list", { command: "kubectl get nodes" }, NODES.replace("get nodes", "get nodes -l disk=ssd")],
  ["one pod of a namespace", { command: "kubectl -n shop get pods" }, POD],
  ["a part of a description", { command: "kubectl -n shop describe pod web-0" }, POD.replace(/Events.*/, "")],
  ["a blank", { command: "kubectl -n {{namespace}} get nodes" }, NODES],
  ["a program that it cannot run", { command: "kubectl get nodes | sort" }, NODES],
  ["another host", { command: "df -h", host: "ash-m" }, DISKS],
  ["another measure", { command: "df -i", host: "ash-w" }, DISKS],
])("the input gives no answer for %s", async (_, step, text) => {
  const { command, answers } = await checkOf(step, text);
  expect([typeof command, answers]).toEqual(["string", undefined]);
});

test("the collector's answers of etcd stand in place of the command that asks for them", async () => {
  const { findings } = await analyze(["bundles/lab/etcd-member-removed"]);
  const [check] = findings[0].checks;
  expect(check.command).toBeUndefined();
  expect(check.answers[0].lines.map((line) => line.split(/ +/)[2])).toEqual(["NAME", "master1", "master3"]);
});

test("the collector's look for a mount helper stands in place of ls", async () => {
  const { findings } = await analyze(["bundles/lab/nfs-helper-missing"]);
  const check = findings[0].checks.find(({ answers }) => answers?.[0].command.startsWith("ls "));
  expect([check.command, check.answers[0].lines]).toEqual([undefined, ["program mount.nfs: absent"]]);
});
