import { expect, test } from "vitest";
import { cluster, fails, lines, list, makeMaster, pod } from "./cluster.ts";
import { createSite } from "./site.ts";
import { which } from "./tools.ts";

const container = {
  args: ["--db-password", "planted-argument", "--url=mysql://ada:planted-url@db:3306"],
  env: [
    { name: "LDAP_ADMIN_PASSWORD", value: "planted-env" },
    { name: "MOTD", value: "planted-first\nplanted-second" },
    { name: "NFS_SERVER", value: "10.0.0.9" },
  ],
};

function plantInCluster(site) {
  const installer = pod("kubesphere-system", "ks-installer-7c-x1", {
    status: "Error",
    spec: { containers: [container] },
  });
  installer.object.metadata.annotations = {
    "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(installer.object.spec),
  };
  const configuration = {
    spec: { authentication: { jwtSecret: "planted-jwt" }, devops: { enabled: true, unnamed: "planted-unnamed" } },
    status: { redis: { status: "enabled" } },
  };
  const answers = {
    "get namespaces*wide*": "kubesphere-system   Active",
    "get clusterconfigurations*": list([configuration]),
    "get storageclasses*json*": list([{ parameters: { restuserkey: "planted-gluster" } }]),
    "get events*wide*": "Mounting arguments: -t cifs -o username=ada,password=planted-cifs //10.0.0.9/share",
    "get services*": fails("proxyconnect http://ada:planted-stderr@proxy:3128 refused"),
    "get configmap kube-proxy*": lines("    server: https://lb.example:6443", "    other: planted-kube-proxy"),
    "describe pods*": lines(
      "    Environment:",
      "      MOTD:  planted-described",
      "planted-next",
      "    Mounts:  <none>",
    ),
    "logs *": lines(
      "2025-03-05T01:00:00.1Z Password: planted-banner",
      '2025-03-05T01:00:01.1Z fatal: FAILED! => {"cmd": "mysql -uroot -pplanted-task"}',
      "2025-03-05T01:00:02.1Z kubeadm join --token planted-join --certificate-key planted-key",
    ),
  };
  site.answers("kubectl", cluster([installer], answers));
}

function plantOnHost(site) {
  makeMaster(site);
  site.file("/etc/kubernetes/kubelet.conf", "{server: https://lb.example:6443, unnamed: planted-kubeconfig}");
  site.file("/etc/kubernetes/pki/ca.key", "planted-private-key");
  site.file("/root/.docker/config.json", "planted-docker");
  site.file("/etc/kubernetes/manifests/kube-vip.yaml", lines("env:", "- name: bgp_peers", "  value: planted-manifest"));
  site.file("/etc/keepalived/keepalived.conf", "auth_pass planted-vrrp");
  site.file("/etc/haproxy/haproxy.cfg", "stats auth admin:planted-stats");
  site.file("/etc/etcd.env", "ETCD_ROOT_PASSWORD=planted-etcd");
  site.answers("systemctl", {
    "status docker*": lines("Active: active", "CGroup: /docker.service", "`-81 java planted-process"),
    "cat docker*": 'Environment="HTTPS_PROXY=http://ada:planted-unit@proxy:3128"',
  });
  site.answers("journalctl", { "-u etcd*": "etcd[81]: environment variable ETCD_ROOT_PASSWORD=planted-journal" });
  site.answers("crictl", { info: JSON.stringify({ auth: { password: "planted-registry" } }, null, 2) });
}

test("no planted secret reaches the bundle, nor the disk on its way there", async () => {
  const site = createSite();
  plantInCluster(site);
  plantOnHost(site);
  site.program("tar", `grep -rl planted- . >&2; exec '${which("tar")}' "$@"`);
  const env = { https_proxy: "http://ada:planted-proxy@proxy:3128", OTHER: "planted-environment" };
  const { files, manifest, said } = await site.start([], { env }).result;

  expect(JSON.stringify(files).match(/planted-\w+/g)).toBeNull();
  expect(said).not.toMatch(/^\.\//m);
  expect(site.calls().filter((call) => /secret|exec|inspect/.test(call))).toEqual([]);
  expect(manifest.maskedValues).toBe(23);
  expect(said).toContain("23 values were masked");
  expect(JSON.parse(files["cluster/get/pods.json"]).items[0].spec.containers[0].env).toEqual([
    { name: "LDAP_ADMIN_PASSWORD", value: "[REDACTED]" },
    { name: "MOTD", value: "[REDACTED]" },
    { name: "NFS_SERVER", value: "10.0.0.9" },
  ]);
  expect(files["cluster/config/kubesphere-components.txt"]).toBe(
    "spec.devops.enabled: true\nstatus.redis.status: enabled\n",
  );
});

test("output that cannot be masked is dropped", async () => {
  const site = createSite();
  site.file("/etc/hosts", "10.0.0.11 master1\n");
  site.program("awk", `case $1 in *REDACTED*) cat; exit 2 ;; esac; exec '${which("awk")}' "$@"`);
  const { files, commands } = await site.collect();
  expect(Object.keys(files)).toEqual(["manifest.json"]);
  expect(commands["host/files/etc/hosts"]).toMatchObject({ state: "failed", reason: "its output could not be masked" });
});
