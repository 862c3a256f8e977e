import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cluster, fails, lines, makeMaster, pod } from "./cluster.ts";
import { createSite } from "./site.ts";
import { which } from "./tools.ts";

const below = (files, folder) => Object.keys(files).filter((path) => path.startsWith(folder));
const callsOf = (site, start) => site.calls().filter((call) => call.startsWith(start));

const PODS = [
  pod("kubesphere-system", "ks-installer-7c-x1"),
  pod("kubesphere-system", "ks-account-5f-x1", { status: "Init:0/1", init: "wait-redis", node: "node7" }),
  pod("kubesphere-system", "redis-6f-x1", { status: "CrashLoopBackOff", restarts: 9 }),
  pod("kubesphere-system", "minio-8b-x1"),
  pod("shop", "web-9d-x1", { status: "Error" }),
  pod("shop", "cart-9d-x1"),
];

test("failing and key system pods' logs are gathered, with init containers and previous runs", async () => {
  const site = createSite();
  site.answers("kubectl", cluster(PODS));
  const { files, said, commands } = await site.collect();

  expect(below(files, "cluster/logs/").sort()).toEqual([
    "cluster/logs/kubesphere-system/ks-account-5f-x1/wait-redis.log",
    "cluster/logs/kubesphere-system/ks-installer-7c-x1/main.log",
    "cluster/logs/kubesphere-system/redis-6f-x1/main.log",
    "cluster/logs/kubesphere-system/redis-6f-x1/main.previous.log",
  ]);
  expect(commands["cluster/describe/shop/pods.txt"].argv.join(" ")).toBe("kubectl describe pods -n shop web-9d-x1");
  expect(said).toContain("Add them with --app-logs");
  expect(said).toContain("Also run on: node7 node1\n");
});

test("--app-logs adds the tenants' failing pods only", async () => {
  const site = createSite();
  site.answers("kubectl", cluster(PODS));
  const { files } = await site.collect("--app-logs");
  expect(below(files, "cluster/logs/shop")).toEqual(["cluster/logs/shop/web-9d-x1/main.log"]);
});

test("controllers short of replicas and unbound claims are described", async () => {
  const site = createSite();
  const answers = {
    "get deployments*wide*": lines("NAMESPACE NAME READY", "shop web 2/10", "shop cart 1/1"),
    "get replicasets*wide*": lines("NAMESPACE NAME DESIRED CURRENT READY", "shop web-9d 1 0 0", "shop web-1a 0 0 0"),
    "get jobs*wide*": lines("NAMESPACE NAME STATUS COMPLETIONS", "shop load Failed 0/1", "shop seed Complete 1/1"),
    "get persistentvolumeclaims*wide*": lines("NAMESPACE NAME STATUS", "shop data Pending", "shop logs Bound"),
  };
  site.answers("kubectl", cluster([], answers));
  await site.collect();
  expect(callsOf(site, "kubectl describe").map((call) => call.replace(/^\S+ \S+ | --request.*/g, ""))).toEqual([
    "deployments -n shop web",
    "replicasets -n shop web-9d",
    "jobs -n shop load",
    "persistentvolumeclaims -n shop data",
  ]);
});

test("15,000 pods take no call for a healthy pod, and JSON only for the failing ones", async () => {
  const site = createSite();
  const many = (count, namespace, name, options) =>
    Array.from({ length: count }, (_, index) => pod(namespace, `${name}-x${index}`, options));
  const pods = [
    ...many(14_000, "shop", "web-9d"),
    ...many(500, "kube-system", "kube-proxy"),
    ...many(500, "kube-system", "calico-node", { status: "Error" }),
  ];
  site.answers("kubectl", cluster(pods));
  const { files, commands } = await site.collect();

  expect(callsOf(site, "kubectl").length).toBeLessThan(70);
  expect(files["cluster/get/pods.txt"].split("\n")).toHaveLength(15_002);
  expect(commands["cluster/get/pods.json"].state).toBe("skipped");
  expect(commands["cluster/get/kube-system/pods.json"].state).toBe("ok");
  expect(below(files, "cluster/logs/kube-system/calico-node")).toHaveLength(3);
});

test("when the balancer fails, the local API server is used, and each backend is probed", async () => {
  const site = createSite();
  makeMaster(site);
  site.file(
    "/etc/haproxy/haproxy.cfg",
    lines(
      "backend masters",
      "server a 10.0.0.12:6443",
      "#server b 10.0.0.13:6443",
      "backend mail",
      "server c 10.0.9.9:25",
    ),
  );
  site.file("/etc/hosts", "10.0.0.12 master2");
  site.answers("ip", { "-o addr": "2: eth0 inet 10.0.0.11/24 scope global eth0" });
  site.answers("kubectl", { "*--server=https://10.0.0.11:6443": "fine", "*": fails("Unable to connect: EOF") });
  site.answers("curl", { "*10.0.0.11*": " 200", "*": fails("curl: (7) Connection refused", 7) });
  const { files, manifest } = await site.collect();

  expect(manifest).toMatchObject({ api: "local", alsoRunOn: ["master2"] });
  expect(files["cluster/api.txt.stderr"]).toBe("Unable to connect: EOF\n");
  expect(files["cluster/get/nodes.txt"]).toBe("fine\n");
  expect(files["host/kubeconfigs.txt"]).toBe("/etc/kubernetes/admin.conf:    server: https://lb.example:6443\n");
  expect(files["host/probes.txt"].trimEnd().split("\n")).toEqual([
    "probe https://10.0.0.11:6443: 200",
    "probe https://10.0.0.12:6443: failed: Connection refused",
    "probe https://lb.example:6443: failed: Connection refused",
  ]);
});

test("--no-probe asks nothing but the kubeconfig's server", async () => {
  const site = createSite();
  makeMaster(site);
  for (const name of ["kubectl", "curl", "etcdctl"]) site.program(name, "exit 1");
  await site.collect("--no-probe");
  expect(site.calls().filter((call) => /^(kubectl|curl|etcdctl)/.test(call))).toEqual([
    expect.stringMatching(/^kubectl version/),
  ]);
});

test("an API server that fails every list is left alone after three", async () => {
  const site = createSite();
  site.answers("kubectl", { "version*": "v1.21.5", "*": fails("Error from server: etcdserver: request timed out") });
  await site.collect();
  expect(callsOf(site, "kubectl get").filter((call) => !call.includes("--raw"))).toHaveLength(3);
});

test("once a list hangs behind the balancer, a backend that answers gets the rest", async () => {
  const site = createSite();
  site.file(
    "/etc/haproxy/haproxy.cfg",
    "backend kube-apiserver\n  server a 10.0.0.11:6443\n  server b 10.0.0.12:6443\n",
  );
  const onlySecond = `case "$*" in *10.0.0.12*) echo NAME ;; *) sleep 3000 ;; esac`;
  site.answers("kubectl", cluster([], { "get services*wide*": { run: onlySecond } }));
  const { commands } = await site.collect("--timeout", "3");
  expect(commands["cluster/get/services.txt"].state).toBe("ok");
  expect(callsOf(site, "kubectl get").at(-1)).toContain("--server=https://10.0.0.12:6443");
});

test("a main list that hangs once is asked for again", async () => {
  const site = createSite();
  const once = `[ -e '${site.root}/asked' ] || { touch '${site.root}/asked'; sleep 3000; }; echo NAME`;
  site.answers("kubectl", cluster([], { "get nodes*wide*": { run: once } }));
  const { manifest } = await site.collect("--timeout", "3");
  expect(manifest.commands.filter(({ file }) => file === "cluster/get/nodes.txt")).toMatchObject([{ state: "ok" }]);
});

test("without an API server, system pods' logs come from /var/log/pods", async () => {
  const site = createSite();
  site.answers("kubectl", { "*": fails("connection refused") });
  for (const run of [2, 9, 10])
    site.file(`/var/log/pods/kube-system_etcd-master1_0a/etcd/${run}.log`, `run ${run}\0\n`);
  site.file("/var/log/pods/shop_web-9d-x1_0b/web/0.log", "a customer's name\n");
  const { files } = await site.collect();
  expect(below(files, "host/logs/")).toHaveLength(2);
  expect(files).toMatchObject({
    "host/logs/kube-system/etcd-master1/etcd.log": "run 10\n",
    "host/logs/kube-system/etcd-master1/etcd.previous.log": "run 9\n",
  });
});

test.each([
  ["master1", ["host/logs/kube-system/etcd-master1/etcd.log"]],
  ["master2", []],
])("where %s is not Ready, master1 reads these logs itself: %j", async (down, expected) => {
  const site = createSite();
  const nodes = ["master1", "master2"].map(
    (name) => `${name} ${name === down ? "NotReady" : "Ready"} master 9d v1.21.5`,
  );
  const pods = [pod("kube-system", "etcd-master1", { node: "master1" })];
  site.answers("kubectl", cluster(pods, { "get nodes*wide*": lines("NAME STATUS", ...nodes) }));
  site.file("/var/log/pods/kube-system_etcd-master1_0a/etcd/0.log", "panic: invalid database\n");
  const { files } = await site.collect();
  expect(Object.keys(files).filter((file) => file.startsWith("host/logs/"))).toEqual(expected);
});

test("without an API server, --app-logs adds the containers that have restarted", async () => {
  const site = createSite();
  site.answers("kubectl", { "*": fails("connection refused") });
  for (const log of ["web-0_0a/main/0", "till-0_0b/main/0", "till-0_0b/main/1"])
    site.file(`/var/log/pods/shop_${log}.log`, "a line\n");
  const { files } = await site.collect("--app-logs");
  expect(
    Object.keys(files)
      .filter((file) => file.startsWith("host/logs/"))
      .sort(),
  ).toEqual(["host/logs/shop/till-0/main.log", "host/logs/shop/till-0/main.previous.log"]);
});

test("without an API server, system pods' logs come from Docker", async () => {
  const site = createSite();
  site.answers("docker", {
    "ps*": lines("ID NAMES", "c1 k8s_etcd_etcd-master1_kube-system_0a_4", "c2 k8s_POD_etcd-master1_kube-system_0a_0"),
    "logs*c1": fails("wal: crc mismatch", 0),
  });
  const { files } = await site.collect();
  expect(below(files, "host/logs/")).toHaveLength(1);
  expect(files["host/logs/kube-system/etcd-master1/etcd.log"]).toBe("wal: crc mismatch\n");
});

test("a worker's missing kubeconfig, stray clients and absent units leave no error behind", async () => {
  const site = createSite();
  site.answers("kubectl", { "*": fails("The connection to the server localhost:8080 was refused") });
  site.answers("docker", { "*": fails("Cannot connect to the Docker daemon") });
  site.answers("crictl", { "*": fails("connect: no such file or directory") });
  site.answers("systemctl", { "status etcd*": "Loaded: not-found", "*": fails("Unit could not be found.", 4) });
  site.file("/sbin/mount.nfs", "", 0o755);
  const { files, manifest, said } = await site.collect();

  expect(manifest.api).toBe("not-asked");
  expect(Object.keys(files).filter((path) => /stderr|units/.test(path))).toEqual([]);
  expect(files["host/programs.txt"]).toMatch(/^program mount.nfs: \S+\/sbin\/mount.nfs\nprogram mount.nfs4: absent\n/);
  expect(said).toContain("Run it on a master as well");
});

test("etcdctl gets KubeKey's certificates and every member; etcd.env is not sourced, nor etcd run", async () => {
  const site = createSite();
  site.file(
    "/etc/etcd.env",
    lines(
      "ETCD_ADVERTISE_CLIENT_URLS=https://10.0.0.11:2379",
      "ETCD_TRUSTED_CA_FILE=/etc/ssl/ca.pem",
      'ETCD_CERT_FILE="/etc/ssl/member.pem"',
      "ETCD_KEY_FILE=/etc/ssl/member-key.pem",
      "ETCD_PEER_KEY_FILE=$(etcd)",
    ),
  );
  site.program("etcd", "");
  site.answers("etcdctl", {
    "member list*": lines(
      ...[11, 12].map((n) => `| a${n} | started | m | https://10.0.0.${n}:2380 | https://10.0.0.${n}:2379 |`),
    ),
    "alarm list*": { run: "env | grep ^ETCDCTL" },
  });
  const { files } = await site.start([], { env: { ETCDCTL_ENDPOINTS: "other" } }).result;

  expect(callsOf(site, "etcdctl endpoint health")).toEqual([
    "etcdctl endpoint health --endpoints=https://10.0.0.11:2379,https://10.0.0.12:2379 --cacert=/etc/ssl/ca.pem --cert=/etc/ssl/member.pem --key=/etc/ssl/member-key.pem",
  ]);
  expect(files["etcd/alarm-list.txt"]).toBe("ETCDCTL_API=3\n");
  expect(callsOf(site, "etcd ")).toEqual([]);
});

test.skipIf(!which("openssl"))("certificates give their dates and names, embedded ones too", async () => {
  const site = createSite();
  const [certificate, key] = ["new.crt", "new.key"].map((name) => join(site.root, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=api -addext subjectAltName=DNS:lb.example".split(" ");
  execFileSync("openssl", [...request, "-out", certificate, "-keyout", key], { stdio: "ignore" });
  site.file("/var/lib/kubelet/pki/kubelet-client-current.pem", readFileSync(certificate) + readFileSync(key));
  site.file("/etc/kubernetes/admin.conf", `    client-certificate-data: ${readFileSync(certificate, "base64")}\n`);
  site.program("openssl", `exec '${which("openssl")}' "$@"`);
  const { files } = await site.collect();

  const [, ...blocks] = files["host/certificates.txt"].split(/^file=/m);
  expect(blocks.map((block) => block.split("\n")[0])).toEqual([
    "/var/lib/kubelet/pki/kubelet-client-current.pem",
    "/etc/kubernetes/admin.conf",
  ]);
  for (const block of blocks) expect(block).toMatch(/^(?=[^]*DNS:lb.example)(?=[^]*\nnotAfter=)(.*\n){7}$/);
});
