import { describe, expect, test } from "vitest";
import { findingsOf, nodes, reportOn, rootsOf, RUNNING, STOPPED, treeOf, unit } from "./hosts.ts";

const idOf = (number) => `5d1c7e90a3b2f46${number}`;
const MEMBERS = ["a", "b", "c"]
  .map((letter, index) => [letter, index + 1])
  .map(
    ([letter, n]) =>
      `${idOf(n)}, started, etcd-cp-${letter}, https://172.20.3.1${n}:2380, https://172.20.3.1${n}:2379, false`,
  )
  .join("\n");
const HOSTS = [
  "127.0.0.1 localhost\n172.20.3.11 cp-a.cluster.local cp-a\n172.20.3.12 cp-b\n172.20.3.13 cp-c",
  { host: "cp-a" },
];
const status = (n, size, leader, errors = "") =>
  `https://172.20.3.1${n}:2379, ${idOf(n)}, 3.4.13, ${size}, ${leader}, false, 41, 90210, 90210, ${errors}`;
const health = (...answers) =>
  answers
    .map((isHealthy, index) => [`https://172.20.3.1${index + 1}:2379`, isHealthy])
    .map(([url, isHealthy]) =>
      isHealthy
        ? `${url} is healthy: successfully committed proposal: took = 9ms`
        : `${url} is unhealthy: failed to commit proposal: context deadline exceeded`,
    )
    .join("\n");

test("a lost quorum names who is stopped, who is silent and who survives", () => {
  const { findings, cluster, coverage } = reportOn([
    ...[MEMBERS, HOSTS, status(1, "20 MB", false, "etcdserver: no leader"), health(false, false, false)],
    ...[unit("cp-a", "etcd", RUNNING), unit("cp-b", "etcd", STOPPED)],
    "backend api\n  server cp-a 172.20.3.11:6443 check\n  server cp-b 172.20.3.12:6443 check",
  ]);
  expect(findings.map(({ signature }) => signature)).toEqual(["etcd.quorum-lost"]);
  expect(findings[0].cause).toMatch(
    /^etcd on cp-b is stopped .* No answer comes from cp-c. cp-a survives: 1 of 3 members, where 2 are needed./,
  );
  expect(cluster.etcdMembers[0]).toMatchObject({ answers: true, healthy: false });
  expect(coverage.notChecked.find(({ area }) => area === "hosts").text).toBe("Hosts: disks, certificates");
});

describe("a master", () => {
  const away = [MEMBERS, HOSTS, health(true, true, false)];
  const probe = (result) => [`probe https://172.20.3.13:6443: ${result}`, { host: "cp-a" }];
  const SILENT = probe("failed: Connection timed out after 5001 milliseconds");

  test("whose etcd and API server are both silent is one finding, with its node", () => {
    const findings = findingsOf(
      ...away,
      SILENT,
      nodes("cp-a Ready master", "cp-b Ready master", "cp-c NotReady master"),
    );
    expect(treeOf(findings)).toBe("controlplane.master-down(node.not-ready etcd.peer-unreachable)");
    expect(findings[0].cause).toContain("cp-c (172.20.3.13) is off or cut off");
  });

  test.each([
    ["nothing else is known", []],
    ["its API server answers", [probe("200")]],
    ["it refuses connections", [probe("failed: Failed to connect to 172.20.3.13 port 6443: Connection refused")]],
    [
      "it refuses them at once",
      [probe("failed: Failed to connect to 172.20.3.13 port 6443 after 0 ms: Couldn't connect to server")],
    ],
    ["it was collected on", [SILENT, unit("cp-c", "etcd", RUNNING)]],
  ])("is not called dead where %s", (_, more) => {
    expect(rootsOf(...away, ...more)).toEqual(["etcd.peer-unreachable"]);
  });

  describe("whose node still shows as Ready", () => {
    const ready = nodes("cp-a Ready master", "cp-b Ready master", "cp-c Ready master");
    const ssh = "ssh cp-c 172.20.3.13: silent: ssh: connect to host cp-c port 22: No route to host";
    const missed = (...times) =>
      times
        .map(
          (time) =>
            `2025-03-04T${time}+0800 cp-a etcd[912]: health check for peer ${idOf(3)} could not connect: dial tcp 172.20.3.13:2380: i/o timeout`,
        )
        .join("\n");
    const noLogs =
      '2025-03-04T09:09:58+0800 cp-b kube-apiserver[77]: Get "https://172.20.3.13:10250/containerLogs/kube-system/etcd-cp-c/etcd": dial tcp 172.20.3.13:10250: connect: no route to host';

    test("is down if it fell silent a moment ago, ssh too, and explains whoever dials its kubelet", () => {
      const [finding, ...others] = findingsOf(...away, ready, ssh, missed("09:09:30", "09:09:55"), noLogs);
      expect([finding.signature, others]).toEqual(["controlplane.master-down", []]);
      expect(treeOf(finding.effects)).toContain("network.kubelet-port-unreachable");
    });

    test("is alive if it has stayed Ready through minutes of that", () => {
      const since = missed("09:06:00", "09:07:00", "09:08:00", "09:09:00", "09:09:55");
      expect(rootsOf(...away, ready, ssh, since)).toEqual(["etcd.peer-unreachable"]);
    });
  });

  test("joins the finding of a balancer that lists it alone, and not of one that lists another", () => {
    const balancer = (n) => [`backend api\n  server only 172.20.3.1${n}:6443 check`, { host: "cp-a" }];
    expect(treeOf(findingsOf(...away, SILENT, balancer(3)))).toBe(
      "controlplane.single-master-dependency(controlplane.master-down(etcd.peer-unreachable))",
    );
    expect(rootsOf(...away, SILENT, balancer(2))).toHaveLength(2);
  });
});

describe("etcd's quota", () => {
  const settings = (more) => [
    `ETCD_NAME=etcd-cp-a\nETCD_DATA_DIR=/var/lib/etcd\nETCD_HEARTBEAT_INTERVAL=250${more}`,
    { host: "cp-a", command: "cat /etc/etcd.env" },
  ];
  const RAISED = settings("\nETCD_QUOTA_BACKEND_BYTES=8589934592");

  test.each([
    ["2.0 GB", [], "possible", "93% of the default quota of 2 GiB"],
    ["2.0 GB", [settings("")], "confirmed", "93% of the default quota of 2 GiB"],
    ["7.5 GB", [RAISED], "confirmed", "87% of its quota of 8 GiB"],
  ])("is near at %s", (size, more, confidence, words) => {
    expect(findingsOf(MEMBERS, HOSTS, status(1, size, true), ...more)).toMatchObject([
      { signature: "etcd.space-quota-near", severity: "warning", confidence, cause: expect.stringContaining(words) },
    ]);
  });

  test("is far where it has been raised", () => expect(rootsOf(status(1, "2.0 GB", true), RAISED)).toEqual([]));

  test("is told with the size in use", () => {
    const Status = {
      header: { member_id: 81, raft_term: 4 },
      version: "3.5.6",
      dbSize: 2e9,
      dbSizeInUse: 2 ** 28,
      leader: 81,
    };
    expect(findingsOf(JSON.stringify([{ Endpoint: "https://172.20.3.11:2379", Status }]))[0].cause).toContain(
      "256 MiB of it is in use",
    );
  });
});

describe("a certificate", () => {
  const certificate = (file, from, until) => [
    `file=${file}\nsubject=CN = x\nnotBefore=${from} GMT\nnotAfter=${until} GMT`,
    { host: "cp-a" },
  ];
  const API = "/etc/kubernetes/pki/apiserver.crt";
  const KUBELET = "/var/lib/kubelet/pki/kubelet-client-current.pem";

  test("that ends within 30 days is a warning with its date", () => {
    const file = certificate(API, "Mar 24 01:00:00 2024", "Mar 24 01:00:00 2025");
    expect(findingsOf(file)).toMatchObject([
      { severity: "warning", cause: expect.stringContaining(`On cp-a, ${API} ends on 2025-03-24, in 20 days.`) },
    ]);
    expect(reportOn([file], { now: undefined }).findings).toEqual([]);
  });

  test.each([
    [API, "Apr 24 01:00:00 2024", "Apr 24 01:00:00 2025", []],
    [API, "Mar  1 01:00:00 2024", "Mar  1 01:00:00 2025", ["cert.expired"]],
    ["/var/lib/kubelet/pki/kubelet.crt", "Mar 24 01:00:00 2024", "Mar 24 01:00:00 2025", []],
    [KUBELET, "Feb 24 01:00:00 2025", "Mar 24 01:00:00 2025", []],
    [KUBELET, "Mar 24 01:00:00 2024", "Mar 24 01:00:00 2025", ["cert.expires-soon"]],
  ])("%s from %s to %s gives %j", (file, from, until, roots) => {
    expect(rootsOf(certificate(file, from, until))).toEqual(roots);
  });
});
