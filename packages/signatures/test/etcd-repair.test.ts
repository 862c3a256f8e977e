import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { advice, rootsOf, said, typed } from "./advice.ts";

const HOSTS = ["cp-a", "cp-b", "cp-c"];
const IDS = ["1f6b82d4c9a07e13", "5d1c7e90a3b2f461", "9e04b6c1d27a8f35"];
const url = (host, port) => `https://172.20.3.1${HOSTS.indexOf(host) + 1}:${port}`;

const damaged = (host) => said(host, "etcd[912]", "read wal error (walpb: crc mismatch) and cannot be repaired");
const NAMES = typed("cp-a", "cat /etc/hosts", HOSTS.map((host, at) => `172.20.3.1${at + 1} ${host}`).join("\n"));
const MEMBERS = HOSTS.map((host, at) => `${IDS[at]}, started, etcd-${host}, ${url(host, 2380)}, ${url(host, 2379)}`);
const status = (host, leads, version = "3.4.13") =>
  `${url(host, 2379)}, ${IDS[HOSTS.indexOf(host)]}, ${version}, 20 MB, ${leads}, 9, 4410`;
const answers = (...rows) => [NAMES, MEMBERS.join("\n"), rows.join("\n")];
const settings = (host, file = "/etc/etcd.env") =>
  typed(
    host,
    `cat ${file}`,
    `ETCD_DATA_DIR=/data/kv\nETCD_NAME=etcd-${host}\nETCD_ADVERTISE_CLIENT_URLS=${url(host, 2379)}
ETCD_INITIAL_ADVERTISE_PEER_URLS=${url(host, 2380)}
ETCD_INITIAL_CLUSTER=${HOSTS.map((each) => `etcd-${each}=${url(each, 2380)}`).join(",")}`,
  );
const unit = (host) =>
  typed(
    host,
    "systemctl status etcd",
    "● etcd.service - etcd\n   Loaded: loaded (/etc/systemd/system/etcd.service; enabled)\n   Active: activating (auto-restart) (Result: exit-code)",
  );

const repair = (...inputs) => advice("etcd.data-corrupt", ...inputs);
const ACTS = /member (?:remove|add)|snapshot restore(?= [$"])|manifests\/kube-|restart kubelet/;
const planOf = ({ fixes }) =>
  fixes.flatMap(({ command = "", host = "each" }) => ACTS.exec(command)?.map((act) => `${host}: ${act}`) ?? []);

describe("the way back from damage", () => {
  test("is through the majority while it commits", () => {
    const finding = repair(damaged("cp-b"), ...answers(status("cp-a", true), status("cp-c", false)));
    expect(planOf(finding)).toEqual(["cp-b: member remove", "cp-b: member add"]);
    expect(finding.commands).toContain(`--endpoints=${url("cp-a", 2379)}`);
    expect(finding.commands).not.toContain(":?}");
  });

  test("is from the one survivor, without a snapshot", () => {
    const finding = repair(damaged("cp-a"), damaged("cp-c"), ...answers(status("cp-b", false)));
    expect(planOf(finding)).toEqual(["cp-b: snapshot restore", "cp-a: member add", "cp-c: member add"]);
    expect(finding.commands).not.toContain(":?}");
  });

  test("is from the one survivor too when it serves nobody, if its own log shows no damage", () => {
    const waiting = said("cp-b", "etcd[912]", "publish error: etcdserver: request timed out");
    const hosts = HOSTS.flatMap((host) => [settings(host), unit(host)]);
    const finding = repair(damaged("cp-a"), damaged("cp-c"), waiting, ...hosts);
    expect(planOf(finding)).toEqual(["cp-b: snapshot restore", "cp-a: member add", "cp-c: member add"]);
    expect(finding.commands).not.toContain(":?}");
  });

  test("is from a snapshot when all are damaged, and the others join the restored one", () => {
    const finding = repair(...HOSTS.flatMap((host) => [damaged(host), settings(host), unit(host)]));
    expect(planOf(finding)).toEqual([
      "each: manifests/kube-",
      "cp-a: snapshot restore",
      "cp-b: member add",
      "cp-c: member add",
      "each: restart kubelet",
    ]);
    expect(finding.commands).toContain(`--endpoints=${url("cp-a", 2379)}`);
    expect(new Set(finding.commands.match(/\w+(?=:\?\})/g))).toEqual(new Set(["SNAPSHOT"]));
  });

  test("is left open while a member may only be stopped", () => {
    const { fixes } = repair(damaged("cp-a"), ...answers(status("cp-b", false)));
    expect(new Set(fixes.flatMap(({ alternative }) => alternative ?? [])).size).toBe(3);
  });
});

test.each([
  ["3.3.12", false],
  ["3.4.13", true],
  ["3.5.6", true],
])("on etcd %s a member joins as a learner: %s", (version, isLearner) => {
  const { commands } = repair(damaged("cp-b"), ...answers(status("cp-a", true, version)));
  expect(commands.includes("--learner")).toBe(isLearner);
});

test("a removed member is still a fault while all that remain answer", () => {
  const removed = said("cp-b", "etcd[912]", "the member has been permanently removed from the cluster");
  const rest = [NAMES, `${MEMBERS[0]}\n${MEMBERS[2]}`, `${status("cp-a", true)}\n${status("cp-c", false)}`];
  expect(planOf(advice("etcd.member-removed", removed, ...rest))).toEqual(["cp-b: member add"]);
});

test.each([
  ["is no fault where each master has a member", HOSTS, []],
  ["is one where a master has none", [...HOSTS, "cp-d"], ["etcd.member-removed"]],
])("a removed member that the others turn away %s", (_, masters, expected) => {
  const words = "rejected the stream from peer 7c20e5a1d94b3f68 since it was removed";
  const rejections = ["07:26", "07:30"].map((time) => said("cp-a", "etcd[912]", words).replace("07:30", time)).join("");
  const labels = { "node-role.kubernetes.io/master": "" };
  const items = masters.map((name) => ({ apiVersion: "v1", kind: "Node", metadata: { name, labels } }));
  const nodes = typed("cp-a", "kubectl get nodes -o json", JSON.stringify({ apiVersion: "v1", items, kind: "List" }));
  const roots = rootsOf(rejections, nodes, ...answers(...HOSTS.map((host, at) => status(host, at === 0))));
  expect(roots.map(({ signature }) => signature)).toEqual(expected);
});

test("a unit is reached by its own environment file", () => {
  const { commands } = repair(damaged("cp-b"), settings("cp-b", "/etc/etcd/etcd.conf"));
  expect(commands).toContain(". /etc/etcd/etcd.conf && ");
  expect(commands).not.toMatch(/etcd\.env|\/etc\/ssl|\/var\/lib\/etcd/);
});

test("k3s gets its own certificates, and its repair in words", () => {
  const finding = repair(said("cp-b", "k3s[912]", "read wal error (walpb: crc mismatch) and cannot be repaired"));
  expect(finding.commands).toContain("--cacert=/var/lib/rancher/k3s/server/tls/etcd/server-ca.crt");
  expect(finding.risky).toEqual([expect.stringMatching(/^cp-b: timeout 60 .*:2379 .* && systemctl stop k3s$/)]);
  expect(finding.riskyWords).toContain("k3s server --cluster-reset");
});

describe("k3s beside an etcd unit, as KubeKey installs it", () => {
  const k3s = "NAME   STATUS   ROLES    AGE   VERSION\ncp-a   Ready    master   90d   v1.21.6+k3s1\n";

  test("is restored as that unit", () => {
    const finding = repair(k3s, ...HOSTS.flatMap((host) => [damaged(host), settings(host), unit(host)]));
    expect(planOf(finding)).toEqual(["cp-a: snapshot restore", "cp-b: member add", "cp-c: member add"]);
    expect(finding.commands).toMatch(/systemctl stop k3s\n[^]*systemctl start --no-block k3s\n/);
    expect(finding.commands + finding.riskyWords).not.toMatch(/cluster-reset|\/rancher\/|manifests|restart kubelet/);
  });

  test("is known by the unit's own words", () => {
    expect(repair(k3s, damaged("cp-b")).riskyWords).not.toContain("cluster-reset");
  });
});

test("pasted where etcd works, no step for a damaged member runs anything", () => {
  const programs = mkdtempSync(join(tmpdir(), "etcd-guard-"));
  onTestFinished(() => rmSync(programs, { recursive: true }));
  const ran = join(programs, "ran");
  const scripts = {
    ss: 'echo "LISTEN 0 128 [::]:2379 [::]:*"',
    // The wait is over at its first pause.
    sleep: "kill $PPID",
    ...Object.fromEntries(["systemctl", "mv", "sed", "env"].map((name) => [name, `echo ${name} >> ${ran}`])),
  };
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(programs, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(programs, name), 0o755);
  }
  writeFileSync(ran, "");
  const risky = repair(damaged("cp-b")).fixes.filter(({ risk, host }) => risk && host === "cp-b");
  const env = { PATH: `${programs}:/usr/bin:/bin`, GOOD_ENDPOINT: url("cp-a", 2379) };
  const statuses = risky.map(({ command }) => spawnSync("bash", ["-c", command], { env }).status === 0);
  expect([statuses, readFileSync(ran, "utf8")]).toEqual([[false, false, false], ""]);
});

test("a member that does not answer is not over because its mirror pod is still Ready", () => {
  const pods = `$ kubectl get pods -n kube-system -o wide
NAME        READY   STATUS    RESTARTS   AGE   IP          NODE
etcd-cp-b   1/1     Running   0          9d    <none>      cp-b
`;
  const log =
    "$ kubectl -n kube-system logs etcd-cp-b\n2025-03-05 01:00:00.057780 C | mvcc/backend: cannot open database at /var/lib/etcd/member/snap/db (invalid database)\n";
  const health = `${url("cp-b", 2379)} is unhealthy: failed to commit proposal: context deadline exceeded`;
  expect(advice("etcd.data-corrupt", pods, log, NAMES, MEMBERS.join("\n"), health).commands).toContain("member add");
});

describe("on a stacked master that has lost its member, while the others work", () => {
  const others = ["cp-a", "cp-c"];
  const state = [
    NAMES,
    MEMBERS.filter((row) => !row.includes("cp-b")).join("\n"),
    others.map((host) => status(host, host === "cp-a")).join("\n"),
  ];
  const logOf = (pod, ...lines) => `$ kubectl -n kube-system logs ${pod}\n${lines.join("\n")}\n`;
  const causes = (...inputs) => rootsOf(...inputs, ...state).map(({ signature }) => signature);
  const rejections = ["00:00", "00:40", "02:00"].map(
    (at) => `2025-03-05 01:${at}.057780 W | rafthttp: rejected the stream from peer ${IDS[1]} since it was removed`,
  );

  test("its being turned away is over only once a member has joined", () => {
    const joined = "2025-03-05 01:02:30.057780 I | rafthttp: peer 77aa7e90a3b2f400 became active";
    expect(causes(logOf("etcd-cp-a", ...rejections))).toEqual(["etcd.member-removed"]);
    expect(causes(logOf("etcd-cp-a", ...rejections, joined))).toEqual([]);
  });

  test.each([
    ["https://127.0.0.1:2379", ["controlplane.apiserver-etcd-unreachable"]],
    [HOSTS.map((host) => url(host, 2379)).join(), []],
  ])("an API server that knows %s has the faults %j", (servers, expected) => {
    const pod = {
      ...{ apiVersion: "v1", kind: "Pod", metadata: { name: "kube-apiserver-cp-b", namespace: "kube-system" } },
      spec: { nodeName: "cp-b", containers: [{ name: "kube-apiserver", command: [`--etcd-servers=${servers}`] }] },
    };
    const refused = `W0305 01:02:00.057780       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379 <nil> 0 <nil>}. Err :connection error: dial tcp 127.0.0.1:2379: connect: connection refused`;
    expect(causes(JSON.stringify(pod, null, 2), logOf("kube-apiserver-cp-b", refused))).toEqual(expected);
  });
});

test("a member that its own host asks in vain at 127.0.0.1 is no further member", () => {
  const refused = (endpoint) => `${endpoint} is unhealthy: failed to connect: dial tcp: connect: connection refused`;
  const healthy = ["cp-a", "cp-c"].map(
    (host) => `${url(host, 2379)} is healthy: successfully committed proposal: took = 9ms`,
  );
  const finding = advice(
    "etcd.peer-unreachable",
    NAMES,
    MEMBERS.join("\n"),
    typed("cp-a", "etcdctl endpoint health", [...healthy, refused(url("cp-b", 2379))].join("\n")),
    typed("cp-b", "etcdctl endpoint health", refused("https://127.0.0.1:2379")),
  );
  expect(finding.subjects.map(({ name }) => name)).toEqual([IDS[1]]);
  expect(new Set(finding.fixes.flatMap(({ host }) => host ?? []))).toEqual(new Set(["cp-b"]));
});

test("a restore asks every member that the input shows, which the first master's settings may not name", () => {
  const { commands } = advice("etcd.data-corrupt", ...HOSTS.map(damaged), NAMES, MEMBERS.join("\n"), settings("cp-a"));
  expect(commands).toContain(`INITIAL_CLUSTER,${HOSTS.map((host) => url(host, 2379)).join()} | sed`);
});
