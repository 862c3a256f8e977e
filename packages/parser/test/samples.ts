const pod = (name, phase) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace: "shop", labels: { app: "cart" } },
  spec: { nodeName: "birch", containers: [{ name: "cart", image: "cart:1.4" }] },
  status: { phase },
});

/** A short text of every format, by the name of the format. */
export const SAMPLES = {
  "kubectl-get": `NAME     READY   STATUS             RESTARTS     AGE
cart-0   1/1     Running            0            3d2h
cart-1   0/1     CrashLoopBackOff   7 (3m ago)   14m`,
  "kubectl-describe": `Name:         cart-1
Namespace:    shop
Node:         birch/10.9.0.12
Status:       Pending
Containers:
  cart:
    Image:          cart:1.4
    State:          Waiting
      Reason:       ContainerCreating
    Ready:          False
    Restart Count:  0
Events:
  Type     Reason       Age                From     Message
  ----     ------       ----               ----     -------
  Warning  FailedMount  20s (x4 over 2m)   kubelet  MountVolume.SetUp failed for volume "keys" : secret "keys" not found`,
  "kubernetes-json": JSON.stringify(
    { apiVersion: "v1", items: [pod("cart-0", "Running"), pod("cart-1", "Pending")], kind: "List" },
    null,
    4,
  ),
  "kubernetes-yaml": `apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: birch
  status:
    conditions:
    - message: kubelet has no disk
        pressure
      status: "False"
      type: DiskPressure
kind: List`,
  table: `NAME       SECRET     ISSUER     EXPIRES
shop-tls   shop-tls   internal   41d`,
  "kubectl-version": `Client Version: v1.29.4
Server Version: v1.28.9`,
  "api-health": `[+]ping ok
[-]etcd failed: reason withheld
readyz check failed`,
  log: `5月 06 08:10:11 birch etcd[812]: 2024-05-06 00:10:11.204117 W | rafthttp: lost the TCP streaming connection
May 06 08:10:12 birch kubelet[90]: E0506 08:10:12.000131      90 kubelet.go:2412] "Error getting node" err="not found"
{"level":"warn","ts":"2024-05-06T00:10:13.000Z","msg":"slow fdatasync","took":"1.2s"}
time="2024-05-06T00:10:14Z" level=error msg="replica is faulted" volume=cart
[ 4071.489871] nfs: server 10.9.0.40 not responding`,
  "command-error": `Error from server (NotFound): pods "cart-7" not found`,
  "empty-list": "No resources found in shop namespace.",
  "etcdctl-status": `https://10.9.0.11:2379, 8e9e05c52164694d, 3.4.13, 21 MB, true, false, 7, 90412, 90412,
https://10.9.0.12:2379, 91bc3c398fb3c146, 3.4.13, 21 MB, false, false, 7, 90412, 90412,`,
  "etcdctl-health": "https://10.9.0.11:2379 is healthy: successfully committed proposal: took = 9.1ms",
  "etcdctl-members": "8e9e05c52164694d, started, alder, https://10.9.0.11:2380, https://10.9.0.11:2379, false",
  "etcdctl-alarms": "memberID:10276657743932975437 alarm:NOSPACE",
  "systemctl-status": `● kubelet.service - The Kubernetes node agent
   Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
   Active: active (running) since 一 2024-05-06 08:00:02 CST; 10min ago
 Main PID: 90 (kubelet)`,
  "runtime-version": `Client: Docker Engine - Community
 Version:           20.10.8
 API version:       1.41

Server: Docker Engine - Community
 Engine:
  Version:          20.10.8`,
  df: `Filesystem      Size  Used Avail Use% Mounted on
/dev/vda1        40G   38G  2.0G  95% /`,
  ansible: `TASK [common : Deploy minio] ***************************************************
fatal: [localhost]: FAILED! => {"changed": true, "cmd": "helm upgrade", "rc": 1, "stderr": "Error: timed out"}`,
  kubeadm: `[preflight] Running pre-flight checks
error execution phase preflight: [preflight] Some fatal errors occurred:
        [ERROR Swap]: running with swap on is not supported. Please disable swap`,
  loose: "集群重启之后就一直这样，请问怎么办",
};

/** Encodes text as GBK, which no encoder of the platform does. */
export function toGbk(text) {
  const bytes = [...text].flatMap((character) =>
    character < "\x80" ? character.charCodeAt(0) : gbkTable().get(character),
  );
  return bytes.includes(undefined) ? undefined : Uint8Array.from(bytes);
}

let table;
function gbkTable() {
  if (table) return table;
  table = new Map();
  const decoder = new TextDecoder("gbk");
  for (let lead = 0xa1; lead <= 0xf7; lead++) {
    for (let trail = 0xa1; trail <= 0xfe; trail++) table.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return table;
}
