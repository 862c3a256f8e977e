import { match } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import { describe, expect, test } from "vitest";

const withEffects = (finding) => [finding, ...finding.effects.flatMap(withEffects)];

/** Each text is a file of its own. */
function findingOf(id, ...texts) {
  const documents = texts.flatMap((text) => parse(`${text}\n`).documents);
  const found = match(documents, builtinSignatures).findings.flatMap(withEffects);
  return found.find(({ signature }) => signature === id);
}
const subjectsOf = ({ subjects }) => subjects.map(({ kind, name }) => `${kind}/${name}`);
const commandsOf = ({ checks, fixes }) => [...checks, ...fixes].flatMap(({ command }) => command ?? []).join("\n");
const stepsWith = ({ fixes }, words) => fixes.filter(({ command }) => command?.includes(words));
const hostsOf = (finding, words) => stepsWith(finding, words).map(({ host }) => host);

const MASTERS = ["cp-a", "cp-b", "cp-c"];
const IDS = ["1f6b82d4c9a07e13", "5d1c7e90a3b2f461", "9e04b6c1d27a8f35"];
const TOUCHES_ETCD = /systemctl (?:stop|restart) etcd|mv \S*(?:etcd\.yaml|member)/;
const DAMAGED = "C | etcdserver: read wal error (walpb: crc mismatch) and cannot be repaired";

const logged = (...lines) => lines.map((line, index) => `2024-05-06 03:12:5${index}.640410 ${line}`).join("\n");
const journal = (host, line, program = "etcd") => `May 06 11:12:46 ${host} ${program}[912]: ${line}`;
const etcdOn = (host, line) => journal(host, logged(line));
const typed = (host, command, output) => `[root@${host} ~]# ${command}\n${output}`;
const NODES = typed(
  "cp-a",
  "kubectl get nodes -o wide",
  `NAME   STATUS     ROLES    AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   CONTAINER-RUNTIME
cp-a   Ready      master   40d   v1.22.9   172.20.3.11   <none>        docker://20.10.8
cp-b   Ready      master   40d   v1.22.9   172.20.3.12   <none>        docker://20.10.8
cp-c   Ready      master   40d   v1.22.9   172.20.3.13   <none>        docker://20.10.8
wk-a   NotReady   worker   40d   v1.22.9   172.20.3.21   <none>        docker://20.10.8`,
);
const MEMBERS = IDS.map(
  (id, index) =>
    `${id}, started, etcd-${MASTERS[index]}, https://172.20.3.1${index + 1}:2380, https://172.20.3.1${index + 1}:2379, false`,
).join("\n");
const health = (...states) =>
  states
    .map((isUp, index) =>
      isUp
        ? `https://172.20.3.1${index + 1}:2379 is healthy: successfully committed proposal: took = 9.1ms`
        : `https://172.20.3.1${index + 1}:2379 is unhealthy: failed to connect: connection refused`,
    )
    .join("\n");
const SETTINGS = typed("cp-b", "cat /etc/etcd.env", "ETCD_DATA_DIR=/data/kv\nETCD_NAME=etcd-cp-b");

describe("damaged etcd data", () => {
  test("is replaced on its own host, with its own id, URL and folder", () => {
    const others = [NODES, MEMBERS, health(true, false, true), SETTINGS];
    const finding = findingOf("etcd.data-corrupt", etcdOn("cp-b", DAMAGED), ...others);
    expect(hostsOf(finding, "systemctl stop etcd")).toEqual(["cp-b"]);
    expect(hostsOf(finding, "data=/data/kv ")).toEqual(["cp-b"]);
    expect(commandsOf(finding)).toMatch(
      /snapshot save .* member remove 5d1c7e90a3b2f461\n.* member add etcd-cp-b --peer-urls=https:\/\/172.20.3.12:2380 /,
    );
    expect(JSON.stringify(finding.fixes)).not.toMatch(/force-new-cluster|snapshot restore/);
  });

  test("keeps the backups first, and prefers one good member to a snapshot", () => {
    const { fixes } = findingOf("etcd.data-corrupt", etcdOn("cp-b", DAMAGED));
    expect(fixes[0].command).toContain("cp -al /var/backups/kube_etcd");
    expect(JSON.stringify(fixes)).toMatch(/--skip-hash-check.*stop the control plane.*\$\{SNAPSHOT:\?\}/);
  });

  test("is added with the URL in its own settings while the input shows none", () => {
    expect(commandsOf(findingOf("etcd.data-corrupt", etcdOn("cp-b", DAMAGED)))).toContain(
      "member add $ETCD_NAME --peer-urls=$ETCD_INITIAL_ADVERTISE_PEER_URLS ",
    );
  });

  test("in a static pod is stopped by its manifest", () => {
    const finding = findingOf(
      "etcd.data-corrupt",
      typed("cp-a", "kubectl -n kube-system logs etcd-cp-b", logged(DAMAGED)),
    );
    expect(new Set(hostsOf(finding, "mv /etc/kubernetes/manifests/etcd.yaml"))).toEqual(new Set([undefined]));
    expect(commandsOf(finding)).not.toMatch(/systemctl \w+ .*etcd|kube_etcd|\/etc\/ssl|etcd\.env/);
  });

  test.each([
    [
      "every member's alarm",
      MASTERS.map((host) => etcdOn(host, "W | etcdserver: alarm CORRUPT raised by peer 0")).join("\n"),
    ],
    ["kubectl's error", typed("cp-a", "kubectl create ns a", "Error from server: etcdserver: corrupt cluster")],
    ["a check at start", etcdOn("cp-a", `C | etcdmain: ${IDS[0]} found data inconsistency with peers`)],
  ])("is looked for by its hash after %s, and nothing is stopped", (_, text) => {
    const finding = findingOf("etcd.data-corrupt", text, NODES, MEMBERS);
    expect(subjectsOf(finding)).toEqual(["Cluster/cluster"]);
    expect(commandsOf(finding)).toMatch(/hashkv --cluster.*member remove "\$\{MEMBER_ID:\?\}".*alarm disarm/s);
    expect(commandsOf(finding)).not.toMatch(TOUCHES_ETCD);
  });
});

describe("a removed etcd member", () => {
  const REJECTIONS = [
    logged(`W | rafthttp: rejected the stream from peer ${IDS[2]} since it was removed`),
    `{"level":"warn","ts":"2024-05-06T03:12:50.640Z","msg":"rejected Raft message from removed member","local-member-id":"${IDS[0]}","removed-member-id":"${IDS[2]}"}`,
    `{"level":"warn","ts":"2024-05-06T03:12:50.640Z","msg":"rejected stream from remote peer because it was removed","local-member-id":"${IDS[0]}","remote-peer-id-stream-handler":"${IDS[0]}","remote-peer-id-from":"${IDS[2]}"}`,
  ];

  test.each(REJECTIONS)("is the peer, not the survivor that logs %s", (line) => {
    const finding = findingOf("etcd.member-removed", journal("cp-a", line));
    expect(subjectsOf(finding)).toEqual([`EtcdMember/${IDS[2]}`]);
    expect(commandsOf(finding)).not.toMatch(TOUCHES_ETCD);
  });

  test("is the only one stopped when all three logs are given", () => {
    const own = etcdOn("cp-c", "E | etcdserver: the member has been permanently removed from the cluster");
    const finding = findingOf(
      "etcd.member-removed",
      journal("cp-a", REJECTIONS[0]),
      journal("cp-b", REJECTIONS[0]),
      own,
    );
    expect(hostsOf(finding, "systemctl stop etcd")).toEqual(["cp-c"]);
  });
});

test.each([
  ["etcd.quorum-lost", ["cp-a"], "W | etcdserver/api/etcdhttp: /health error; no leader (status code 503)"],
  ["etcd.cluster-id-mismatch", MASTERS, `E | rafthttp: request cluster ID mismatch (got ${IDS[0]} want ${IDS[1]})`],
  ["etcd.space-quota-exceeded", MASTERS, `W | etcdserver: alarm NOSPACE raised by peer ${IDS[0]}`],
  [
    "etcd.tls-rejected",
    MASTERS,
    'I | embed: rejected connection from "172.20.3.14:50412" (error "remote error: tls: bad certificate")',
  ],
])("%s neither blames nor stops the members that report it", (id, hosts, line) => {
  const finding = findingOf(id, ...hosts.map((host) => etcdOn(host, line)));
  expect(subjectsOf(finding)).toEqual(["Cluster/cluster"]);
  expect(commandsOf(finding)).not.toMatch(TOUCHES_ETCD);
});

test("a missing member is started where it is, in the way that it runs", () => {
  const line = `W | rafthttp: health check for peer ${IDS[2]} could not connect: dial tcp 172.20.3.13:2380: connect: connection refused`;
  const asPod = typed("cp-a", "kubectl -n kube-system logs etcd-cp-a", logged(line));
  expect(hostsOf(findingOf("etcd.peer-unreachable", etcdOn("cp-a", line)), "start --no-block etcd")).toEqual([
    "172.20.3.13",
  ]);
  expect(hostsOf(findingOf("etcd.peer-unreachable", asPod), "start kubelet")).toEqual(["172.20.3.13"]);
});

test("a data directory goes to the unit's user, and only if it holds etcd's data", () => {
  const line = "C | etcdmain: cannot access data directory: open /data/kv/.touch: permission denied";
  const [step] = stepsWith(findingOf("etcd.data-dir-permission", etcdOn("cp-b", line)), "chown");
  expect([step.host, step.risk]).toEqual(["cp-b", "disrupts"]);
  expect(step.command).toMatch(/test -d \/data\/kv\/member && owner=\$\(systemctl show etcd -p User/);
});

describe("an application's etcd", () => {
  const BITNAMI = "I | etcdserver: data dir = /bitnami/etcd/data";

  test.each([
    ["etcd.data-corrupt", typed("cp-a", "kubectl -n edge logs gateway-etcd-2", logged(DAMAGED))],
    ["etcd.data-corrupt", typed("cp-b", "docker logs 3f9c1a7be204", logged(BITNAMI, DAMAGED))],
    [
      "etcd.space-quota-exceeded",
      typed("cp-a", "kubectl logs kv-0", logged(BITNAMI, "W | etcdserver: alarm NOSPACE raised by peer 0")),
    ],
    [
      "etcd.data-dir-permission",
      logged("C | etcdmain: cannot access data directory: mkdir /bitnami/etcd/data: permission denied"),
    ],
  ])("gets no host command for %s", (id, text) => {
    const finding = findingOf(id, text, SETTINGS);
    expect(commandsOf(finding)).toMatch(/^kubectl .*get pods .*etcd$/);
    expect(finding.fixes).toHaveLength(1);
  });

  test("does not hide the host's own in the same paste", () => {
    const text = `${typed("cp-b", "docker logs kv", logged(BITNAMI))}\n${typed("cp-b", "journalctl -u etcd", etcdOn("cp-b", DAMAGED))}`;
    expect(hostsOf(findingOf("etcd.data-corrupt", text), "done' && systemctl stop etcd")).toEqual(["cp-b"]);
  });

  test("is well again once it serves", () => {
    const text = logged(BITNAMI, DAMAGED, "I | embed: ready to serve client requests");
    expect(findingOf("etcd.data-corrupt", text)).toBeUndefined();
  });
});

describe("a certificate", () => {
  const EXPIRED =
    "x509: certificate has expired or is not yet valid: current time 2024-05-06T03:12:46Z is after 2024-05-02T08:30:11Z";
  const STRANGER = "x509: certificate signed by unknown authority";
  const ofWebhook = (error) =>
    `Error from server (InternalError): failed calling webhook "policy.plant.example": Post "https://policy.guard.svc:443/check": ${error}`;
  const ofApi = (error) => `Unable to connect to the server: ${error}`;
  const ofKubelet = (host, error, url = "https://172.20.3.100:6443/api/v1/nodes") =>
    journal(host, `E0506 11:12:46.100200 2210 reflector.go:138] Get "${url}": ${error}`, "kubelet");

  test.each([
    ["cert.expired", EXPIRED],
    ["cert.unknown-authority", STRANGER],
    ["cert.san-mismatch", "x509: certificate is valid for policy, not policy.guard.svc"],
  ])("of a webhook leaves the control plane alone under %s", (id, error) => {
    const finding = findingOf(id, ofWebhook(error));
    expect(commandsOf(finding)).not.toMatch(/kubeadm|\/etc\/kubernetes| stop/);
    expect(finding.fixes.at(-1).text).toContain("caBundle");
  });

  test("of the control plane is renewed, also beside a webhook's, and its runtime's containers are stopped", () => {
    const commands = commandsOf(findingOf("cert.expired", ofWebhook(EXPIRED), ofApi(EXPIRED), NODES));
    expect(commands).toMatch(/cp -a .* && kubeadm certs renew all\n.*docker stop/);
    expect(commands).not.toMatch(/crictl|manifests/);
  });

  test("of the API server is verified with its new name before it replaces the old one", () => {
    const finding = findingOf(
      "cert.san-mismatch",
      ofApi("x509: certificate is valid for 10.233.0.1, not 203.0.113.40"),
    );
    expect(commandsOf(finding)).toMatch(/--cert-dir "\$new" .*,203\.0\.113\.40 && openssl verify .* && mv --backup/);
  });

  test("of a kubelet is not mended on the API server", () => {
    const error = "x509: cannot validate certificate for 172.20.3.21 because it doesn't contain any IP SANs";
    const line = `E0506 11:12:46.100200 1 scraper.go:140] Get "https://172.20.3.21:10250/metrics/resource": ${error}`;
    const commands = commandsOf(findingOf("cert.san-mismatch", line));
    expect([commands.includes("172.20.3.21:10250"), commands.includes("kubeadm")]).toEqual([true, false]);
  });

  test("that a kubelet signs in with is replaced only by a file that has arrived", () => {
    const line =
      "E0506 11:12:46.100200 2210 bootstrap.go:265] part of the existing bootstrap client certificate is expired: 2024-05-02";
    const [, issue, copy, swap] = findingOf("cert.kubelet-client-expired", journal("wk-a", line, "kubelet")).fixes;
    expect(issue.command).toMatch(/--node-name wk-a .*> ~\/kubelet-wk-a.conf/);
    expect(copy.command).toContain("scp -p ~/kubelet-wk-a.conf root@wk-a:");
    expect([swap.host, swap.command.split(" && ")[0]]).toEqual(["wk-a", "test -s ~/kubelet-wk-a.conf"]);
  });

  test.each([
    ["a worker's kubelet", [ofKubelet("wk-a", STRANGER), NODES], ["wk-a"]],
    ["a master's kubelet", [ofKubelet("cp-b", STRANGER), NODES.replace("cp-b   Ready   ", "cp-b   NotReady")], []],
    ["a kubelet of unknown role", [ofKubelet("wk-a", STRANGER)], []],
    [
      "a worker's kubelet that asks another server",
      [ofKubelet("wk-a", STRANGER, "https://vault.example/key"), NODES],
      [],
    ],
    ["kubectl on a worker", [typed("wk-a", "kubectl get pods", ofApi(STRANGER)), NODES], []],
  ])("that %s does not trust resets only a known worker", (_, texts, hosts) => {
    expect(hostsOf(findingOf("cert.unknown-authority", ...texts), "kubeadm reset")).toEqual(hosts);
  });
});

test.each([
  [[true, true, true], true],
  [[true, false, true], false],
  [[], false],
])("with members that answer %j, a master may be shut down as a test: %s", (states, isOffered) => {
  const balancer = typed("cp-a", "cat /etc/haproxy/haproxy.cfg", "backend api\n  server cp-a 172.20.3.11:6443 check");
  const { fixes } = findingOf("controlplane.single-master-dependency", NODES, balancer, MEMBERS, health(...states));
  expect(fixes.some(({ text, risk }) => risk && text.includes("shut that master down"))).toBe(isOffered);
});

test("an APIService is deleted by its own name, and only once its Service is gone", () => {
  const error =
    "error: unable to retrieve the complete list of server APIs: custom.metrics.k8s.io/v1beta2: the server is currently unable to handle the request";
  expect(commandsOf(findingOf("controlplane.apiservice-unavailable", error))).toMatch(
    /grep ServiceNotFound && .* && kubectl delete apiservice v1beta2\.custom\.metrics\.k8s\.io$/,
  );
});

test("a rejected flag is searched for by its name", () => {
  expect(commandsOf(findingOf("controlplane.bad-flag", "Error: unknown flag: --insecure-port"))).toContain(
    "-e insecure-port ",
  );
});

test.each([
  [
    "kubekey.etcd-health-check-failed",
    "[NewETCDNodeHealthCheck] exec failed after 20 retries: etcd health check failed",
  ],
  [
    "kubekey.binary-download-failed",
    "[DownloadBinaries] exec failed after 1 retries: Failed to download crictl binary",
  ],
])("%s does not make or delete a cluster that nodes were being added to", (id, error) => {
  const output = `error: Pipeline[AddNodesPipeline] execute failed: Module[AnyModule] exec failed:\nfailed: [cp-d] ${error}`;
  expect(commandsOf(findingOf(id, output))).not.toMatch(/(?:create|delete) cluster/);
});

// There is nothing to mend before it is known whose certificate has expired.
test.each(builtinSignatures.filter(({ id }) => /^(?:etcd|cert(?!\.expired)|controlplane|kubekey)\./.test(id)))(
  "$id has a fix left where nothing is known and the cause is in doubt",
  ({ fixes }) => {
    // The layout is kubeadm's unless something shows another.
    const holds = ([name, values]) => name === "layout" && values.includes("kubeadm");
    expect(
      fixes.filter(({ risk, when = {}, needs }) => !risk && !needs && Object.entries(when).every(holds)),
    ).not.toEqual([]);
  },
);
