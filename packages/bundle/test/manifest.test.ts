import { expect, it } from "vitest";
import { tgz } from "./archives.ts";
import { read } from "./read.ts";

const LISTS = ["nodes", "pods", "events"].map((list) => ({ file: `cluster/get/${list}.txt`, state: "ok" }));

function manifest(fields = {}): string {
  const base = { formatVersion: 1, collector: "ksbundle-collect", host: "cp-1", ending: "complete", api: "configured" };
  return JSON.stringify({ ...base, collectedAt: "2025-03-05T09:14:02+08:00", commands: LISTS, ...fields }, null, 2);
}

async function problemsOf(fields: object) {
  const files = JSON.parse(manifest(fields)).commands.map(({ file }) => [`top/${file}`, "output"]);
  return (await read(tgz({ "top/manifest.json": manifest(fields), ...Object.fromEntries(files) }))).problems;
}

it("gives the origin, and the host of a bundle whose folder was renamed", async () => {
  const lists = Object.fromEntries(LISTS.map(({ file }) => [`top/${file}`, "output"]));
  const files = { "top/manifest.json": manifest(), "top/host/free.txt": "", ...lists };
  const { origins, entries, problems } = await read(tgz(files));
  const collectedAt = "2025-03-05T09:14:02+08:00";
  expect(origins).toEqual([
    {
      type: "origin",
      layout: "ksbundle",
      folder: "top",
      host: "cp-1",
      collectedAt,
      sawCluster: true,
      reach: expect.anything(),
    },
  ]);
  expect(Object.values(entries).map(({ hints }) => hints.host)).toEqual([
    undefined,
    "cp-1",
    ...LISTS.map(() => undefined),
  ]);
  expect([entries["top/manifest.json"].auxiliary, problems]).toEqual([true, []]);
});

it("keeps several hosts apart, wherever their manifests stand", async () => {
  const { origins, entries } = await read(
    tgz({
      "first.tgz": tgz({ "top/manifest.json": manifest(), "top/host/free.txt": "" }),
      "ksbundle-lb-20250305-091500/host/free.txt": "",
      "ksbundle-lb-20250305-091500/manifest.json": manifest({ host: "lb", api: "not-asked", commands: [] }),
    }),
  );
  expect(Object.values(entries).flatMap(({ hints }) => hints.host ?? [])).toEqual(["cp-1", "lb"]);
  expect(origins.map(({ host, sawCluster }) => [host, sawCluster])).toEqual([
    ["cp-1", true],
    ["lb", false],
  ]);
});

it("groups what was not collected, and is silent about what is routine", async () => {
  const skipped = Array.from({ length: 50 }, (_, n) => ({ file: `${n}.log`, state: "skipped", reason: "an option" }));
  const problems = await problemsOf({
    commands: [
      ...LISTS,
      ...skipped,
      { file: "host/df.txt", state: "timed out" },
      { file: "host/dmesg.log", state: "denied" },
      { file: "cluster/get/pods.json", state: "ok", truncated: true },
      { file: "host/journal/etcd.log", state: "ok", truncated: true },
      { file: "host/ntp.txt", state: "absent" },
    ],
  });
  expect(problems.map(({ detail }) => detail)).toEqual([
    "skipped (an option): 0.log, 1.log, 2.log and 47 more",
    expect.stringMatching(/^timed out.*host\/df\.txt$/),
    expect.stringMatching(/^permission denied.*host\/dmesg\.log$/),
    expect.stringMatching(/^cut.*pods\.json$/),
  ]);
  expect(problems.filter(({ reason, essential }) => reason !== "not-collected" || essential)).toEqual([]);
});

it.each([
  [{ ending: "deadline" }, "--deadline"],
  [{ ending: "interrupted" }, "interrupted"],
  [
    { commands: [...LISTS, { file: "a.log", state: "ok", truncated: true, reason: "no room" }] },
    "disk, and cut a.log;",
  ],
  [{ api: "none", commands: [{ file: "a.txt", state: "skipped", reason: "no room" }] }, "disk, and left out a.txt;"],
  [{ commands: LISTS.slice(1) }, "no whole list of nodes"],
])("marks as essential %j", async (fields, words) => {
  expect(await problemsOf(fields)).toMatchObject([{ essential: true, detail: expect.stringContaining(words) }]);
});

it("refuses a newer format", async () => {
  await expect(problemsOf({ formatVersion: 2 })).rejects.toThrow(
    "in: has bundle format 2, and this ksbundle reads 1; use a newer ksbundle",
  );
});

it("reports a damaged manifest, and ignores another program's", async () => {
  const files = { "a/manifest.json": manifest().slice(0, 80), "b/manifest.json": '{"formatVersion": 9}' };
  const { problems, origins } = await read(tgz(files));
  expect(problems).toMatchObject([{ path: "a/manifest.json", reason: "corrupt" }]);
  expect(origins).toHaveLength(1);
});

it("names the partial lists, also where they came before it", async () => {
  const commands = [{ file: "cluster/get/pods.txt", state: "ok", truncated: true }];
  const { origins } = await read(
    tgz({ "top/cluster/get/pods.txt": "NAME\n", "top/manifest.json": manifest({ commands }) }),
  );
  expect(origins.at(-1)).toMatchObject({ folder: "top", partialFiles: ["cluster/get/pods.txt"] });
});
