import { expect, test } from "vitest";
import { listOf, object, snapshotOf } from "./support.ts";

const node = (kubeletVersion, annotations = {}) =>
  object("Node", "elm", {
    metadata: { namespace: undefined, annotations },
    status: { nodeInfo: { kubeletVersion, osImage: "Kylin Linux Advanced Server V10 (Lance)" } },
  });
const nodes = (...items) => ({ "kubectl get nodes -o json": listOf(...items) });
const BY_KUBEADM = { "kubeadm.alpha.kubernetes.io/cri-socket": "unix:///run/containerd/containerd.sock" };
const ETCD_ENV = `ETCD_DATA_DIR=/data/etcd/
ETCD_TRUSTED_CA_FILE=/etc/ssl/etcd/ssl/ca.pem
ETCD_CERT_FILE=/etc/ssl/etcd/ssl/member-elm.pem
ETCD_KEY_FILE=/etc/ssl/etcd/ssl/member-elm-key.pem
ETCDCTL_CERT_FILE=/etc/ssl/etcd/ssl/admin-elm.pem
ETCDCTL_KEY_FILE=/etc/ssl/etcd/ssl/admin-elm-key.pem
`;

test.each([
  ["k3s", nodes(node("v1.27.4+k3s1"))],
  ["rke2", nodes(node("v1.27.4+rke2r1"))],
  ["kubeadm", { ...nodes(node("v1.27.4", BY_KUBEADM)), "host/cat /etc/hosts": "127.0.0.1 localhost\n10.0.0.5 elm\n" }],
  ["sealos", { "host/cat /etc/hosts": "127.0.0.1 localhost\n10.0.0.5 apiserver.cluster.local\n" }],
  ["kubeasz", { "host/cat /etc/hosts": "127.0.0.1 localhost\n10.0.0.5 easzlab.io.local\n" }],
  [undefined, nodes(node("v1.27.4", BY_KUBEADM))],
  ["kubekey", { ...nodes(node("v1.27.4", BY_KUBEADM)), "host/cat /etc/etcd.env": ETCD_ENV }],
  [
    "kubekey",
    { "host/cat /etc/etcd.env": ETCD_ENV.replace("member-elm.pem", "server.crt").replace(/.*member-.*\n/, "") },
  ],
  [undefined, nodes(node("v1.27.4"))],
])("the installer is %s", (installer, files) => {
  expect(snapshotOf({ host: "elm", files }).site.installer).toBe(installer);
});

test("a host's system and etcd are what it shows; its certificate is not another host's", () => {
  const { site } = snapshotOf({
    host: "elm",
    files: { ...nodes(node("v1.27.4")), "host/cat /etc/etcd.env": ETCD_ENV },
  });
  expect(site.osOn("elm")).toMatch(/^Kylin/);
  expect(site.etcdOn("elm")).toMatchObject({ dataDir: "/data/etcd", certFile: "/etc/ssl/etcd/ssl/admin-elm.pem" });
  expect(site.etcdOn("oak")).toMatchObject({ caFile: "/etc/ssl/etcd/ssl/ca.pem", certFile: undefined });
});

test("alarms that were disarmed no longer stand", () => {
  const [list, disarm] = ["list", "disarm"].map(
    (verb) => `$ etcdctl alarm ${verb}\nmemberID:1234567890123 alarm:NOSPACE\n`,
  );
  const standing = (text) => snapshotOf({ files: { paste: text } }).etcd.alarms.length;
  expect([list, list + disarm, disarm + list].map(standing)).toEqual([1, 0, 1]);
});

test("the data directory of k3s is where the collector found its files on that host", () => {
  const config = 'version = 2\n[plugins."io.containerd.grpc.v1.cri"]\n  sandbox_image = "rancher/mirrored-pause:3.6"\n';
  const bundle = (host, folder) => ({
    name: host,
    host,
    at: "2025-03-05T09:00:00Z",
    files: { [`host/files${folder}/agent/etc/containerd/config.toml`]: config },
  });
  const { site } = snapshotOf(bundle("elm", "/srv/edge"), bundle("oak", "/var/lib/rancher/k3s"));
  expect(["elm", "oak", "ash"].map((host) => site.rancherDirOn(host))).toEqual([
    "/srv/edge",
    "/var/lib/rancher/k3s",
    undefined,
  ]);
});
