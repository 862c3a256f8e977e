import { describe, expect, test } from "vitest";
import {
  commandsOf,
  findingsOf,
  json,
  nodes,
  pods,
  reportOn,
  rootsOf,
  RUNNING,
  STOPPED,
  table,
  treeOf,
  unit,
} from "./hosts.ts";

const ONE_MASTER = nodes("cp-a Ready master", "oak-1 Ready worker", "oak-2 Ready worker");
const THREE_MASTERS = nodes("cp-a Ready master", "cp-b Ready master", "cp-c Ready master");
const LOOPING = "activating (auto-restart) (Result: exit-code) since Tue 2025-03-04 09:09:57 CST; 3s ago";
const FAILED = "failed (Result: exit-code) since Tue 2025-03-04 09:06:00 CST; 4min ago";
const HANGING = "activating (start) since Tue 2025-03-04 09:06:00 CST; 4min ago";
const WAITING = "books till-6d5f8b7c9-x7k2q 0/1 Pending 0 9m <none>";
const journal = (host, name, line) => [`Mar 04 09:09:57 ${host} ${name}[812]: ${line}`, { host, unit: name }];
const events = (...rows) => [
  ["NAMESPACE   LAST SEEN   TYPE   REASON   OBJECT   MESSAGE", ...rows].join("\n"),
  { command: "kubectl get events -A" },
];

describe.each([
  ["oak-1", "kubelet", "node.kubelet-not-running"],
  ["oak-1", "containerd", "runtime.not-running"],
  ["oak-1", "kube-proxy", "network.kube-proxy-down"],
  ["cp-a", "kube-scheduler", "controlplane.scheduler-down"],
  ["cp-a", "kube-controller-manager", "controlplane.controller-manager-down"],
])("on %s, %s", (host, name, signature) => {
  test.each([
    [STOPPED, {}, "is stopped (since 2025-03-04 09:06:00, 4min ago)."],
    [
      FAILED,
      { exit: "203/EXEC" },
      "has failed (since 2025-03-04 09:06:00, 4min ago); it last ended with status 203/EXEC.",
    ],
    [HANGING, {}, "hangs while starting"],
  ])("is found while the node still reads Ready: %s", (active, more, words) => {
    const [finding, ...others] = findingsOf(ONE_MASTER, unit(host, name, active, more));
    expect(others).toEqual([]);
    expect(finding).toMatchObject({ signature, severity: "critical", subjects: [{ kind: "Node", name: host }] });
    expect(finding.cause).toContain(`${name} on ${host} ${words}`);
    expect(commandsOf(finding)).toEqual([`systemctl enable --now ${name}`]);
  });

  test("is no fault while it starts, or where it is not installed", () => {
    const starting = unit(host, name, "activating (start) since Tue 2025-03-04 09:09:58 CST; 2s ago");
    const absent = [
      `● ${name}.service\n   Loaded: not-found (Reason: No such file)\n   Active: inactive (dead)`,
      { host },
    ];
    expect([rootsOf(ONE_MASTER, starting), rootsOf(ONE_MASTER, absent)]).toEqual([[], []]);
  });

  test("is unmasked before it is started", () => {
    const [finding] = findingsOf(ONE_MASTER, unit(host, name, STOPPED, { enablement: "masked" }));
    expect(commandsOf(finding)).toEqual([`systemctl unmask ${name}`, `systemctl enable --now ${name}`]);
  });

  test("is no fault where it was retired long ago", () => {
    expect(rootsOf(ONE_MASTER, unit(host, name, "inactive (dead)", { enablement: "disabled" }))).toEqual([]);
  });
});

describe("the kubelet", () => {
  const lost = nodes("cp-a Ready master", "oak-1 NotReady worker");

  test("that exits at every start is a crash loop, with its status", () => {
    const findings = findingsOf(lost, unit("oak-1", "kubelet", LOOPING, { exit: "255" }));
    expect(treeOf(findings)).toBe("node.kubelet-crash-loop(node.not-ready)");
    expect(findings[0].cause).toContain("it last ended with status 255.");
  });

  test.each([
    ["failed to run Kubelet: running with swap on is not supported, please disable swap!", "node.swap-enabled"],
    ['"Failed to parse kubelet flag" err="unknown flag: --network-plugin"', "controlplane.bad-flag"],
  ])("has the cause that its log names above it: %s", (line, cause) => {
    const log = journal("oak-1", "kubelet", `E0304 09:09:57.000000 812 server.go:302] ${line}`);
    expect(treeOf(findingsOf(lost, unit("oak-1", "kubelet", LOOPING), log))).toBe(
      `${cause}(node.kubelet-crash-loop(node.not-ready))`,
    );
  });

  test("follows from its own runtime, and from nothing else that is stopped", () => {
    const kubelet = unit("oak-1", "kubelet", STOPPED);
    expect(rootsOf(lost, kubelet, unit("oak-1", "containerd", STOPPED))).toEqual(["runtime.not-running"]);
    expect(rootsOf(lost, kubelet, unit("cp-a", "containerd", STOPPED))).toHaveLength(2);
    expect(rootsOf(lost, kubelet, unit("oak-1", "kube-proxy", STOPPED))).toHaveLength(2);
  });

  test("that was not enabled is missed after a reboot", () => {
    const [finding] = findingsOf(lost, unit("oak-1", "kubelet", "inactive (dead)", { enablement: "disabled" }));
    expect(finding.cause).toContain("kubelet on oak-1 is stopped; it is not enabled at boot.");
  });

  test("that an earlier installation left beside k3s is no fault", () => {
    expect(rootsOf(unit("oak-1", "k3s", RUNNING), unit("oak-1", "kubelet", LOOPING))).toEqual([]);
  });
});

describe("the scheduler", () => {
  const stopped = unit("cp-a", "kube-scheduler", STOPPED);
  const staticPod = (name, host, state = "1/1 Running 0") => `kube-system ${name}-${host} ${state} 40d ${host}`;

  test("explains the pods that it has not looked at, and no others", () => {
    const refused =
      "books   1m   Warning   FailedScheduling   pod/big-7c9f6d5b8-b8m4t   0/3 nodes are available: 3 Insufficient cpu.";
    const both = pods(WAITING, "books big-7c9f6d5b8-b8m4t 0/1 Pending 0 9m <none>");
    const findings = findingsOf(ONE_MASTER, stopped, both, events(refused));
    expect(treeOf(findings)).toBe(
      "controlplane.scheduler-down(workload.pod-stuck) scheduling.insufficient-resources(workload.pod-stuck)",
    );
    expect(findings[0].subjects.map(({ name }) => name)).toEqual(["cp-a", "till-6d5f8b7c9-x7k2q"]);
  });

  test("on one master of three is a warning, and explains nothing", () => {
    const findings = findingsOf(THREE_MASTERS, stopped, unit("cp-b", "kube-scheduler", RUNNING), pods(WAITING));
    expect(treeOf(findings)).toBe("workload.pod-stuck controlplane.scheduler-down");
    expect(findings[1].severity).toBe("warning");
    expect(findings[1].cause).toContain("It still runs on cp-b, so this is no outage.");
  });

  test("of which the other masters' are not shown says so", () => {
    const [{ severity, cause }] = findingsOf(THREE_MASTERS, stopped);
    expect([severity, cause]).toEqual(["warning", expect.stringContaining("does not show whether another master")]);
  });

  test("does not explain that its master is not ready", () => {
    expect(rootsOf(nodes("cp-a NotReady master"), stopped)).toEqual(["controlplane.scheduler-down", "node.not-ready"]);
  });

  test("as a unit is no fault beside its pod", () => {
    expect(rootsOf(ONE_MASTER, stopped, pods(staticPod("kube-scheduler", "cp-a")))).toEqual([]);
  });

  test("as a crashing pod stands above that pod's symptoms, and below their cause", () => {
    const crashing = pods(staticPod("kube-scheduler", "cp-a", "0/1 CrashLoopBackOff 12"), WAITING);
    const findings = findingsOf(ONE_MASTER, crashing);
    expect(treeOf(findings)).toBe("controlplane.scheduler-down(workload.crash-loop workload.pod-stuck)");
    expect(findings[0].cause).toContain("Pod kube-scheduler-cp-a on cp-a is CrashLoopBackOff, after 12 restarts.");

    const unpulled = pods(staticPod("kube-scheduler", "cp-a", "0/1 ErrImageNeverPull 0"), WAITING);
    const why =
      'kube-system   1m   Warning   ErrImageNeverPull   pod/kube-scheduler-cp-a   Container image "kube-scheduler:v1" is not present with pull policy of Never';
    expect(treeOf(findingsOf(ONE_MASTER, unpulled, events(why)))).toBe(
      "image.never-pull(controlplane.scheduler-down(workload.pod-stuck))",
    );
  });

  test("has the cause that its journal names above it", () => {
    const log = journal("cp-a", "kube-scheduler", "F0304 09:09:57.000000 812 server.go:244] leaderelection lost");
    expect(treeOf(findingsOf(ONE_MASTER, unit("cp-a", "kube-scheduler", LOOPING), log))).toBe(
      "controlplane.leader-election-lost(controlplane.scheduler-down)",
    );
  });

  test("whose manifest is gone is missed beside the controller manager's pod", () => {
    const rest = ["kube-apiserver", "kube-controller-manager"].map((name) => staticPod(name, "cp-a"));
    const findings = findingsOf(ONE_MASTER, pods(...rest, WAITING));
    expect(treeOf(findings)).toBe("controlplane.scheduler-down(workload.pod-stuck)");
    expect(findings[0].cause).toContain("and no kube-scheduler-cp-a.");
  });

  test.each([
    ["default-scheduler", [], ["controlplane.scheduler-down"]],
    ["volcano", [], ["workload.pod-stuck"]],
    [
      "default-scheduler",
      [{ type: "PodScheduled", status: "False", reason: "SchedulingGated" }],
      ["workload.pod-stuck"],
    ],
  ])("is known by a pod alone that waits for %s with %j", (schedulerName, conditions, roots) => {
    const pod = {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "till", namespace: "books", creationTimestamp: "2025-03-04T01:00:00Z" },
      spec: { schedulerName, containers: [{ name: "till" }] },
      status: { phase: "Pending", ...(conditions.length > 0 && { conditions }) },
    };
    expect(rootsOf(json(pod))).toEqual(roots);
  });
});

test("a stopped controller manager explains a Deployment without pods", () => {
  const deployments = table("deployments -n books", "NAME READY UP-TO-DATE AVAILABLE AGE", "till 0/2 0 0 9m");
  expect(treeOf(findingsOf(ONE_MASTER, unit("cp-a", "kube-controller-manager", STOPPED), deployments))).toBe(
    "controlplane.controller-manager-down(workload.pods-not-created)",
  );
});

describe("the agents of a node", () => {
  const agent = (name, host, state = "1/1 Running 0") => `kube-system ${name} ${state} 40d ${host}`;
  const daemonSet = (name, counts) =>
    table("ds -n kube-system", "NAME DESIRED CURRENT READY UP-TO-DATE AVAILABLE AGE", `${name} ${counts} 40d`);

  test("kube-proxy that is masked on one node of several is missed, unless Cilium does its work", () => {
    const units = [
      unit("oak-1", "kube-proxy", "inactive (dead)", { enablement: "masked" }),
      unit("oak-2", "kube-proxy", RUNNING),
    ];
    expect(rootsOf(ONE_MASTER, ...units)).toEqual(["network.kube-proxy-down"]);
    expect(rootsOf(ONE_MASTER, ...units, pods(agent("cilium-x7k2q", "oak-1")))).toEqual([]);
  });

  test.each([
    ["kube-proxy", "network.kube-proxy-down"],
    ["calico-node", "network.cni-pod-down"],
  ])("a node lacks its %s only if the DaemonSet wants one there", (name, signature) => {
    const two = pods(agent(`${name}-x7k2q`, "cp-a"), agent(`${name}-b8m4t`, "oak-1"));
    const [finding, ...others] = findingsOf(ONE_MASTER, two, daemonSet(name, "3 2 2 2 2"));
    expect([finding.signature, others]).toEqual([signature, []]);
    expect(finding.cause).toContain(`oak-2 has no ${name} pod: the DaemonSet wants 3, and has 2.`);
    expect(rootsOf(ONE_MASTER, two, daemonSet(name, "2 2 2 2 2"))).toEqual([]);
  });

  test("a crashing CNI pod explains the pods that wait on its node only", () => {
    const waiting = (name, host) => `books ${name} 0/1 ContainerCreating 0 9m ${host}`;
    const listed = pods(
      agent("calico-node-x7k2q", "oak-1", "0/1 CrashLoopBackOff 9"),
      waiting("till", "oak-1"),
      waiting("shelf", "oak-2"),
    );
    expect(treeOf(findingsOf(ONE_MASTER, listed))).toBe(
      "network.cni-pod-down(workload.crash-loop workload.pod-stuck) workload.pod-stuck",
    );
  });

  test("a node without a network configuration has its add-on's pod named", () => {
    const log =
      "Warning  NetworkNotReady  5s (x90 over 9m)  kubelet, oak-1  network is not ready: cni config uninitialized";
    const listed = pods(agent("calico-node-x7k2q", "cp-a"));
    const [finding] = findingsOf(nodes("cp-a Ready master", "oak-1 NotReady worker"), listed, log);
    expect(finding.cause).toContain("oak-1 has no calico-node pod, while other nodes have one.");
  });
});

describe("cluster DNS", () => {
  const coredns = (...states) =>
    pods(
      "kube-system coredns-autoscaler-5c8d7f6b9-m2w4z 1/1 Running 0 40d cp-a",
      ...states.map((state, index) => `kube-system coredns-6d5f8b7c9-x7k2${index} ${state} 40d oak-1`),
    );
  const CRASHING = "0/1 CrashLoopBackOff 9";

  test("is down only with no ready pod", () => {
    expect(treeOf(findingsOf(coredns(CRASHING, CRASHING)))).toMatch(/^dns.cluster-dns-down\(workload.crash-loop\)$/);
    expect(rootsOf(coredns(CRASHING, "1/1 Running 0"))).toEqual(["workload.crash-loop"]);
  });

  test("follows from what keeps its pods down", () => {
    const log = [
      '[FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting.',
      { pod: "coredns-6d5f8b7c9-x7k21", namespace: "kube-system" },
    ];
    expect(treeOf(findingsOf(coredns(CRASHING, CRASHING), log))).toMatch(
      /^dns.coredns-loop\([^ ]*dns.cluster-dns-down/,
    );
    expect(rootsOf(coredns(CRASHING, CRASHING), log)).toHaveLength(1);
  });
});

test("a full disk is named, with what is left of it", () => {
  const df = [
    "Filesystem Size Used Avail Use% Mounted on\n/dev/vda1 40G 12G 28G 30% /\n/dev/vdb1 100G 97G 3.0G 97% /var/lib/containerd",
    { host: "oak-1" },
  ];
  expect(findingsOf(df)[0].cause).toContain(
    "/var/lib/containerd (/dev/vdb1) on oak-1 is 97% full, with 3 GiB of 100 GiB free.",
  );
  expect(reportOn([df], { language: "zh" }).findings[0].cause).toContain("已用 97%，共 100 GiB，剩余 3 GiB。");
});

describe("an API server that runs as a unit", () => {
  const failed = unit("cp-a", "kube-apiserver", FAILED, { exit: "203/EXEC" });

  test("is told of where kubectl is refused", () => {
    const refused =
      "The connection to the server 172.20.3.11:6443 was refused - did you specify the right host or port?";
    const [finding, ...others] = findingsOf(refused, failed);
    expect([finding.signature, others]).toEqual(["controlplane.apiserver-unreachable", []]);
    expect(finding.cause).toMatch(/kube-apiserver on cp-a has failed .*status 203\/EXEC/);
    expect(commandsOf(finding)).toEqual(["systemctl enable --now kube-apiserver"]);
  });

  test("is a failed unit where nothing more is shown", () => {
    for (const status of [failed, unit("cp-a", "kube-apiserver", STOPPED)])
      expect(rootsOf(ONE_MASTER, status)).toEqual(["controlplane.unit-failed"]);
  });
});

test("an old event of a namespace that is not listed is over in a survey, and not in a paste of its own", () => {
  const old = events(
    'kube-system   45m   Warning   FailedMount   pod/agent-x7k2q   MountVolume.SetUp failed for volume "token" : EOF',
  );
  const books = table("pods -n books", "NAME READY STATUS RESTARTS AGE", "till-6d5f8b7c9-x7k2q 1/1 Running 0 9m");
  expect([rootsOf(ONE_MASTER, books, old), rootsOf(old)]).toEqual([[], ["error.connection-closed"]]);
});

test("kube-proxy's pod on a node whose runtime is down follows from that", () => {
  const findings = findingsOf(
    nodes("cp-a Ready master", "oak-1 NotReady worker"),
    pods("kube-system kube-proxy-x7k2q 0/1 Error 2 9d oak-1", "kube-system kube-proxy-b4m9z 1/1 Running 0 9d cp-a"),
    journal("oak-1", "systemd", "Failed to start Docker Application Container Engine."),
  );
  expect(findings.map(({ signature }) => signature)).toEqual(["runtime.not-running"]);
  expect(treeOf(findings)).toContain("network.kube-proxy-down");
});
