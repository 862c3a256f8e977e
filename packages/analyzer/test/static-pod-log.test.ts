import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { analyze } from "../src/entries/index.ts";

const FILES = {
  "manifest.json": JSON.stringify({
    formatVersion: 1,
    collector: "ksbundle-collect",
    host: "cp-b",
    collectedAt: "2025-03-05T01:00:10+00:00",
    ending: "complete",
    commands: [],
  }),
  "host/logs/kube-system/etcd-cp-b/etcd.log":
    "2025-03-05T01:00:00.1Z stderr F 2025-03-05 01:00:00.057780 C | mvcc/backend: cannot open database at /var/lib/etcd/member/snap/db (invalid database)\n",
  "host/units/containerd.txt":
    "● containerd.service - containerd\n   Loaded: loaded (/etc/systemd/system/containerd.service; enabled)\n   Active: active (running)\n",
};

test("with no API, a static pod is repaired on the host that has its log, with that host's runtime", async () => {
  const folder = mkdtempSync(join(tmpdir(), "static-pod-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, content] of Object.entries(FILES)) {
    const path = join(folder, "ksbundle-cp-b-20250305-010010", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const [{ fixes }] = (await analyze(folder)).findings;
  expect(fixes.find(({ command }) => command?.includes("member add")).host).toBe("cp-b");
  expect(fixes.filter(({ command }) => command?.includes("docker"))).toEqual([]);
});
