import { match } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import { describe, expect, test } from "vitest";

const NOW = "2024-05-06T11:00:00+08:00";

/** Each input is `[text, hints]`, as one file of a bundle that was collected at NOW. */
function collected(...files) {
  const documents = files.flatMap(([text, hints]) => parse(`${text}\n`, hints).documents);
  return match(documents, builtinSignatures, { now: NOW }).findings;
}
const rootsOf = (...files) => collected(...files).map(({ signature }) => signature);

const nodes = (...rows) => [
  [
    "NAME STATUS ROLES AGE VERSION INTERNAL-IP EXTERNAL-IP",
    ...rows.map(([name, role, version], index) => `${name} Ready ${role} 40d ${version} 172.20.3.1${index + 1} <none>`),
  ].join("\n"),
];
const THREE_MASTERS = nodes(...["cp-a", "cp-b", "cp-c"].map((name) => [name, "master", "v1.22.9"]));
const kubeconfig = (host, url) => [`/etc/kubernetes/kubelet.conf:    server: ${url}`, { host }];
const members = (count) => [
  Array.from(
    { length: count },
    (_, index) =>
      `5d1c7e90a3b2f46${index}, started, kv${index}, https://172.20.3.1${index}:2380, https://172.20.3.1${index}:2379, false`,
  ).join("\n"),
];

describe("a dependency on one master", () => {
  const hosts = (host, address) => [`127.0.0.1 localhost\n${address} lb.kubesphere.local`, { host }];
  const haproxy = (...addresses) => [
    ["frontend api", "  bind :8443", "  default_backend api", "backend api"]
      .concat(addresses.map((address, index) => `  server s${index} ${address}:6443 check`))
      .join("\n"),
  ];
  const manifest = (host, ...addresses) => [
    `apiVersion: v1
kind: Pod
metadata:
  name: kube-apiserver
  namespace: kube-system
spec:
  containers:
  - name: kube-apiserver
    command:
    - kube-apiserver
    - --etcd-servers=${addresses.map((address) => `https://${address}:2379`).join()}`,
    { host },
  ];

  test.each([
    ["a balancer with one backend", haproxy("172.20.3.11"), "haproxy backend api"],
    ["the endpoint name on another host", hosts("cp-b", "172.20.3.11"), "lb.kubesphere.local"],
    ["a worker's kubeconfig", kubeconfig("wk-a", "https://172.20.3.11:6443"), "/etc/kubernetes/kubelet.conf"],
    ["another master's etcd member", manifest("cp-b", "172.20.3.11"), "--etcd-servers"],
  ])("%s is one, given several masters", (_, file, setting) => {
    const [finding, ...others] = collected(THREE_MASTERS, file);
    expect(finding.signature).toBe("controlplane.single-master-dependency");
    expect(finding.cause).toContain(`${setting} leads only to cp-a (172.20.3.11)`);
    expect(others).toEqual([]);
    expect(rootsOf(nodes(["cp-a", "master", "v1.22.9"], ["cp-b", "worker", "v1.22.9"]), file)).toEqual([]);
  });

  test.each([
    ["a balancer with every master", haproxy("172.20.3.11", "172.20.3.12", "172.20.3.13")],
    ["a balancer in front of its own API server", haproxy("127.0.0.1")],
    ["a master that names itself as the endpoint", hosts("cp-a", "172.20.3.11")],
    ["a worker with KubeKey's internal balancer", hosts("wk-a", "127.0.0.1")],
    ["the endpoint name at a virtual IP", hosts("wk-a", "172.20.3.100")],
    ["a master's kubelet on its own API server", kubeconfig("cp-b", "https://172.20.3.12:6443")],
    ["stacked etcd over loopback", manifest("cp-b", "127.0.0.1")],
    ["stacked etcd at the master's own address", manifest("cp-b", "172.20.3.12")],
    ["all etcd members", manifest("cp-b", "172.20.3.11", "172.20.3.12", "172.20.3.13")],
  ])("%s is none", (_, file) => {
    expect(rootsOf(THREE_MASTERS, file)).toEqual([]);
  });

  test("a dead master that is no Node is known from etcd's member list", () => {
    const serving = (address) => [`NAME         ENDPOINTS          AGE\nkubernetes   ${address}:6443   40d`];
    const stacked = [members(3), haproxy("172.20.3.11")];
    expect(rootsOf(serving("172.20.3.12"), ...stacked)).toEqual(["controlplane.single-master-dependency"]);
    expect(rootsOf(serving("172.20.3.11"), ...stacked)).toEqual([]);
  });
});

describe("probes of the endpoint", () => {
  test("that stall as one API server does leave the balancer in doubt", () => {
    const stalled = "failed: Operation timed out after 5000 milliseconds with 0 bytes received";
    const probes = `probe https://api.plant:6443: ${stalled}\nprobe https://172.20.3.12:6443: ${stalled}\nprobe https://127.0.0.1:6443: 200`;
    expect(collected(kubeconfig("cp-a", "https://api.plant:6443"), [probes, { host: "cp-a" }])).toContainEqual(
      expect.objectContaining({ signature: "controlplane.endpoint-down", confidence: "possible" }),
    );
  });

  test.each([
    ["failed: OpenSSL SSL_connect: SSL_ERROR_SYSCALL", "200", "controlplane.lb-no-backend", "confirmed"],
    ["failed: Encountered end of file", "failed: Connection refused", "controlplane.lb-no-backend", "likely"],
    ["failed: No route to host", "401", "controlplane.endpoint-down", "confirmed"],
    ["failed: Could not resolve host: api.plant", "200", "controlplane.endpoint-name-unresolved", "confirmed"],
    ["failed: Connection refused", "failed: Connection refused", "controlplane.apiserver-unreachable", "confirmed"],
  ])("%s, and locally %s", (endpoint, local, signature, confidence) => {
    const probes = `probe https://api.plant:6443: ${endpoint}\nprobe https://127.0.0.1:6443: ${local}`;
    expect(collected(kubeconfig("cp-a", "https://api.plant:6443"), [probes, { host: "cp-a" }])).toMatchObject([
      { signature, confidence },
    ]);
  });
});

describe("etcd's quorum", () => {
  const health = (...states) => [
    states
      .map((up, index) => {
        const state = up
          ? "healthy: successfully committed proposal: took = 9ms"
          : "unhealthy: failed to commit proposal: context deadline exceeded";
        return `https://172.20.3.1${index}:2379 is ${state}`;
      })
      .join("\n"),
  ];
  const missing = (host, ...peers) => [
    peers
      .map(
        (peer) =>
          `May 06 10:59:50 ${host} etcd[912]: health check for peer 5d1c7e90a3b2f46${peer} could not connect: dial tcp 172.20.3.1${peer}:2380: i/o timeout`,
      )
      .join("\n"),
  ];

  test("two absent members are a loss among three, and not among five", () => {
    expect(rootsOf(members(3), missing("kv0", 1, 2))).toEqual(["etcd.quorum-lost"]);
    expect(rootsOf(members(5), missing("kv0", 1, 2))).toEqual(["etcd.peer-unreachable"]);
    expect(rootsOf(health(true, true, true, false, false))).toEqual(["etcd.peer-unreachable"]);
  });

  test("many lines about one peer are one absent member", () => {
    expect(collected(missing("kv0", 1, 1, 1), health(true, false, true))).toMatchObject([
      { signature: "etcd.peer-unreachable", subjects: [{ name: "5d1c7e90a3b2f461" }] },
    ]);
  });

  test("a member's Unix socket, which no other host can use, does not count", () => {
    const socket = "unixs://172.20.3.10:0 is unhealthy: failed to commit proposal: context deadline exceeded";
    expect(rootsOf(members(3), [`${health(true, true, true)[0]}\n${socket}`])).toEqual([]);
  });

  test("a member that is cut off does not speak for the others", () => {
    const views = [missing("kv0", 1, 2), missing("kv1", 0)];
    expect(collected(...views, members(3), health(false, true, true))).toMatchObject([
      { signature: "etcd.peer-unreachable", subjects: [{ name: "5d1c7e90a3b2f460" }] },
    ]);
    expect(rootsOf(...views)).toEqual(["etcd.peer-unreachable"]);
  });
});

test.each([
  ["/etc/kubernetes/pki/apiserver.crt", 2023, 2024, ["cert.expired"]],
  ["/etc/kubernetes/pki/apiserver.crt", 2024, 2025, []],
  ["/etc/kubernetes/pki/apiserver.crt", 2025, 2026, ["cert.not-yet-valid"]],
  ["/var/lib/kubelet/pki/kubelet-client-current.pem", 2023, 2024, ["cert.kubelet-client-expired"]],
  ["/var/lib/kubelet/pki/kubelet-client-2023-05-02-08-30-11.pem", 2023, 2024, []],
  ["/var/lib/kubelet/pki/kubelet.crt", 2023, 2024, []],
])("%s, valid from May %i to May %i", (file, from, to, expected) => {
  const dates = `notBefore=May  2 08:30:11 ${from} GMT\nnotAfter=May  2 08:30:11 ${to} GMT`;
  expect(rootsOf([`file=${file}\nsubject=CN = plant\n${dates}`])).toEqual(expected);
});

test.each([
  ["v1.27.3", "v1.25.9", false],
  ["v1.27.3", "v1.24.9", true],
  ["v1.28.3", "v1.25.9", false],
  ["v1.27.3", "v1.28.1", true],
])("an API server at %s with a kubelet at %s", (server, kubelet, skewed) => {
  const roots = rootsOf([`Client Version: ${server}\nServer Version: ${server}`], nodes(["wk-a", "<none>", kubelet]));
  expect(roots).toEqual(skewed ? ["controlplane.version-skew"] : []);
});
