import { load } from "@ksbundle/analyzer";
import { openInputs } from "@ksbundle/analyzer/node";
import { chooseLog, linesOf, logLines, textOf } from "@ksbundle/browse";
import { expect, test } from "vitest";

const start = (pod) => `==== START logs for container app of pod shop/${pod} ====\n`;
const dumped = (pod, text) => `${start(pod)}${text}==== END logs for container app of pod shop/${pod} ====\n`;

async function snapshotOf(content) {
  return (await load(await openInputs([{ name: "paste", content }]), {})).snapshot;
}

async function* inChunks(text, size) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}

async function logOf(text, pod, { content = text, tail = undefined, chunk = 4096 } = {}) {
  const { log } = chooseLog(await snapshotOf(content), { pod });
  let shown = "";
  for await (const piece of textOf(logLines(linesOf(inChunks(text, chunk)), log), tail)) shown += piece;
  return shown;
}

test.each([
  ["nothing", ""],
  ["what reads as a failed command", "Error: no such file\n"],
  [
    "what reads as a prompt and a table",
    "\n$ kubectl get pods\nNAME   READY   STATUS    RESTARTS   AGE\nx      1/1     Running   0          2d\n\n",
  ],
])("a dumped log that holds %s is given as it is, and adds no object", async (_, text) => {
  const dump = dumped("db", "before\n") + dumped("web", text) + dumped("cart", "after\n");
  expect(await logOf(dump, "web", { chunk: 7 })).toBe(text);
  expect((await snapshotOf(dump)).allObjects()).toEqual([]);
});

test.each([
  ["UTF-8", (text) => text],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("logs keep their lines in a dump of many blocks, in %s with CRLF", async (_, encode) => {
  const long = "上传 done\n".repeat(200_000);
  const dump = (dumped("db", long) + dumped("web", "one\ntwo\n")).replaceAll("\n", "\r\n");
  expect(await logOf(dump, "web", { content: encode(dump) })).toBe("one\ntwo\n");
  expect((await logOf(dump, "db", { content: encode(dump) })) === long).toBe(true);
});

test("a piece of a dump hides nothing that is pasted below it", async () => {
  const table = "NAME   READY   STATUS    RESTARTS   AGE\nweb    1/1     Running   0          2d\n";
  const snapshot = await snapshotOf(`${start("web")}one\n[root@master1 ~]# kubectl get pods\n${table}`);
  expect(snapshot.objects("Pod")).toHaveLength(1);
});

test("a tail that starts inside a private key is masked", async () => {
  const body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQDplumorchard77";
  const dump = dumped("web", `-----BEGIN PRIVATE KEY-----\n${body}\n${body}\n-----END PRIVATE KEY-----\nready\n`);
  const tail = await logOf(dump, "web", { tail: 3 });
  expect(tail).toMatch(/ready\n$/);
  expect(tail).not.toContain("plumorchard");
});
