import { describe, expect, test } from "vitest";
import { advice, event, kubelet, nodes, said, STACKED_ETCD, typed } from "./advice.ts";

describe("a worker's reboot", () => {
  const NODES = `NAME    STATUS   ROLES    AGE   VERSION    INTERNAL-IP
ash-m   Ready    master   90d   v1.23.10   10.9.0.1
ash-w   Ready    worker   90d   v1.23.10   10.9.0.2
`;
  const member = (address) => `3c7a91e05b2d4f68, started, kv, https://${address}:2380, https://${address}:2379, false`;
  const unit = (load) =>
    typed("ash-w", "systemctl status etcd", `● etcd.service\n   Loaded: ${load}\n   Active: inactive (dead)`);

  test.each([
    ["nothing shows where etcd runs", "", false],
    ["etcd logs there", said("ash-w", "etcd[610]", "compacted raft log at 9001"), false],
    ["it has the unit", unit("loaded (/etc/systemd/system/etcd.service; enabled)"), false],
    ["it is a member", member("10.9.0.2"), false],
    ["a member has an unknown address", member("10.8.0.2"), false],
    ["it lacks the unit", unit("not-found (Reason: No such file or directory)"), true],
    ["the members are other nodes", member("10.9.0.1"), true],
    ["etcd is a static pod elsewhere", STACKED_ETCD, true],
  ])("where %s", (_, shown, isBare) => {
    const lockup = said("ash-w", "kernel", "BUG: soft lockup - CPU#1");
    const { commands, riskyWords } = advice("node.kernel-lockup", NODES, shown, lockup);
    expect([commands.includes("systemctl reboot"), riskyWords.includes("etcd member")]).toEqual([isBare, !isBare]);
  });
});

describe("the name in a kubelet's certificate", () => {
  const refused = kubelet("birch", 'node "ash-w" is not allowed to modify node "birch"');

  test("is not taken from a node that is Ready", () => {
    const { commands, fixes } = advice("node.hostname-mismatch", nodes("docker"), refused);
    expect(commands).not.toContain("set-hostname");
    expect(fixes[0].text).toMatch(/^ash-w is Ready/);
  });

  test.each([nodes("docker", "NotReady"), ""])("is otherwise taken back only while it is NotReady", (shown) => {
    expect(advice("node.hostname-mismatch", shown, refused).risky).toEqual([
      expect.stringMatching(/^birch: kubectl .* get node ash-w --no-headers \| grep NotReady && .* set-hostname ash-w/),
    ]);
  });
});

describe("the workload to change", () => {
  const described = (owner, label) => `$ kubectl -n depot describe pod ${owner}-x2k9p
Name:           ${owner}-x2k9p
Namespace:      depot
Node:           ash-w/10.9.0.2
Labels:         ${label}
Status:         Pending
Controlled By:  ReplicaSet/${owner}
Events:
  Type     Reason  Age  From     Message
  ----     ------  ---  ----     -------
  Warning  Failed  20s  kubelet  Failed to pull image "till:4": manifest unknown
`;

  test.each([
    ["till-7c9f5d4b8", "pod-template-hash=7c9f5d4b8", "deployment/till"],
    ["till-7c9f5d4b8", "rollouts-pod-template-hash=7c9f5d4b8", '"${WORKLOAD:?}"'],
    ["till-front", "app=till", '"${WORKLOAD:?}"'],
  ])("for the ReplicaSet %s with %s is %s", (owner, label, workload) => {
    expect(advice("image.not-found", described(owner, label)).risky).toEqual([`kubectl -n depot edit ${workload}`]);
  });

  test("for an event's ReplicaSet is its Deployment", () => {
    const events = `$ kubectl -n depot get events
LAST SEEN   TYPE      REASON         OBJECT                      MESSAGE
1m          Warning   FailedCreate   replicaset/till-7c9f5d4b8   Error creating: pods "till-7c9f5d4b8-x2k9p" is forbidden: failed quota: team: must specify limits.cpu
`;
    expect(advice("workload.quota-requires-limits", events).risky).toEqual(["kubectl -n depot edit deployment/till"]);
  });
});

test("a taint is removed only where it is likely to be the cause", () => {
  const words = "0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/master: }.";
  const { risky } = advice("scheduling.untolerated-taint", event("FailedScheduling", "default-scheduler", words));
  expect(risky).toContain("kubectl taint nodes --all node-role.kubernetes.io/master-");
  const doubted = advice("scheduling.untolerated-taint", words);
  expect([doubted.confidence, /taint nodes| edit /.test(doubted.commands)]).toEqual(["possible", false]);
});

test("a report that names no host adds no fallback to the step for a known one", () => {
  const stalled = "PLEG is not healthy: pleg was last seen active 9m1s ago";
  const texts = [
    nodes("containerd", "NotReady"),
    kubelet("ash-w", stalled),
    `E0611 07:30:02.0 7 kubelet.go:9] ${stalled}`,
  ];
  expect(advice("node.pleg-unhealthy", ...texts)).toMatchObject({
    risky: [expect.stringMatching(/^ash-w: .*restart containerd/)],
    riskyWords: expect.not.stringContaining("has to be restarted"),
  });
});

describe("k3s has no unit for containerd or the kubelet", () => {
  const stalled = said("ash-w", "k3s[610]", "PLEG is not healthy: pleg was last seen active 9m1s ago");
  const K3S = nodes("containerd", "NotReady")
    .replaceAll("v1.23.10   ", "v1.23.1+k3s1   ")
    .replace("VERSION", "VERSION    ");

  test.each([[[K3S, stalled]], [[stalled]]])("so its own service is restarted", (texts) => {
    expect(advice("node.pleg-unhealthy", ...texts)).toMatchObject({
      risky: [],
      riskyWords: expect.stringMatching(/^k3s runs its own containerd/m),
    });
  });

  test("so its own unit is restarted for the kubelet", () => {
    const full = event("FailedScheduling", "default-scheduler", "0/2 nodes are available: 2 Too many pods.");
    expect(advice("scheduling.too-many-pods", K3S, full).risky).toEqual(["systemctl restart 'k3s*'"]);
    expect(advice("scheduling.too-many-pods", full).risky).toEqual(["systemctl restart kubelet"]);
  });
});
