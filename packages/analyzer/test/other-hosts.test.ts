import { expect, test } from "vitest";
import { tgz } from "../../bundle/test/archives.ts";
import { inputOf } from "../../bundle/test/read.ts";
import { analyzeInputs } from "../src/index.ts";

const NOW = "2025-03-05T09:14:02+08:00";
const LOCKUP = "2025-03-05T09:13:40+0800 oak-2 kernel: watchdog: BUG: soft lockup - CPU#3 stuck for 23s! [java:911]\n";

function bundleOf(host, files, { api = "not-asked", commands = [] } = {}) {
  const manifest = { formatVersion: 1, collector: "ksbundle-collect", host, collectedAt: NOW, api, commands };
  const all = Object.entries({ "manifest.json": JSON.stringify(manifest), ...files });
  return tgz(Object.fromEntries(all.map(([path, text]) => [`ksbundle-${host}-20250305-091400/${path}`, text])));
}

const node = (name, status) => ({
  apiVersion: "v1",
  kind: "Node",
  metadata: { name, creationTimestamp: "2024-01-01T00:00:00Z" },
  status: { conditions: [{ type: "Ready", status, lastTransitionTime: "2025-03-05T01:00:00Z" }] },
});
const NODES = JSON.stringify({ kind: "List", items: [node("oak-2", "True"), node("oak-3", "Unknown")] }, null, 4);
const reportOn = (...bundles) => analyzeInputs(bundles.map((bundle) => inputOf(bundle)));

test("a host's bundle inside another gives the findings that it gives beside it", async () => {
  const inner = bundleOf("oak-2", { "host/journal/kernel.log": LOCKUP });
  const own = { "cluster/get/nodes.json": NODES };
  const [nested, apart] = await Promise.all([
    reportOn(bundleOf("oak-1", { ...own, "hosts/10.0.0.2.tgz": inner })),
    reportOn(bundleOf("oak-1", own), inner),
  ]);
  const gist = ({ findings }) => findings.map(({ signature, subjects, cause }) => ({ signature, subjects, cause }));
  expect(gist(nested)).toEqual(gist(apart));
  expect(gist(nested).find(({ signature }) => signature === "node.kernel-lockup").subjects).toMatchObject([
    { name: "oak-2" },
  ]);
});

test.each([
  ["ssh oak-3: silent: ssh: connect to host oak-3 port 22: No route to host", true],
  ["ssh oak-3: denied: Permission denied (publickey).", false],
  ["ssh oak-3: silent: timed out\nssh oak-2: silent: timed out", false],
])("%s supports that the host is down: %s", async (attempts, isDown) => {
  const commands = [{ file: "hosts/oak-3.tgz", state: "failed", reason: /: (\w+)/.exec(attempts)[1] }];
  const files = { "cluster/get/nodes.json": NODES, "host/ssh.txt": attempts };
  const { findings, coverage } = await reportOn(bundleOf("oak-1", files, { commands }));

  expect(findings.map(({ signature }) => signature)).toEqual(["node.kubelet-stopped-posting"]);
  expect(findings[0].cause.includes("does not answer ssh")).toBe(isDown);
  expect(findings[0].evidence.some(({ file }) => file.endsWith("ssh.txt"))).toBe(isDown);
  expect(coverage.hosts).toContainEqual({ name: "oak-3", facts: "none", ssh: expect.any(String) });
});

test.each(["kernel", "messages"])("what the previous boot's %s.log tells of is over", async (name) => {
  const { findings, resolved } = await reportOn(bundleOf("oak-2", { [`host/previous-boot/${name}.log`]: LOCKUP }));
  expect(findings).toEqual([]);
  expect(resolved.map(({ signature }) => signature)).toEqual(["node.kernel-lockup"]);
});

test("a namespace's own lists are read as that namespace's", async () => {
  const pods = "NAME    READY   STATUS             RESTARTS   AGE\nweb-0   0/1     CrashLoopBackOff   41         3d\n";
  const { findings } = await reportOn(bundleOf("oak-1", { "cluster/namespaces/shop/pods.txt": pods }));
  expect(findings[0].subjects).toMatchObject([{ name: "web-0", namespace: "shop" }]);
});
