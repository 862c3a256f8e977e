import { builtinSignatures } from "@ksbundle/signatures";
import { describe, expect, test } from "vitest";
import { advice, event, kubelet, nodes, said, STACKED_ETCD } from "./advice.ts";

const FAMILIES = /^(?:dns|image|kubesphere|longhorn|network|node|runtime|scheduling|storage|workload)\./;

test("every signature keeps a fix when its risky steps are left out", () => {
  const bare = builtinSignatures.filter(({ id, fixes }) => FAMILIES.test(id) && fixes?.every(({ risk }) => risk));
  expect(bare.map(({ id }) => id)).toEqual([]);
});

describe("an object in a chart's way", () => {
  const unowned = 'missing key "meta.helm.sh/release-name": must be set to "till"';
  const conflict = (kind, namespace, ownership = unowned, name = "stock") =>
    advice(
      "kubesphere.helm-resource-conflict",
      `Error: Unable to continue with install: ${kind} "${name}" in namespace "${namespace}" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: ${ownership}; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "sales"`,
    );

  test.each([
    ["Namespace", ""],
    ["CustomResourceDefinition", ""],
    ["PersistentVolume", ""],
    ["PersistentVolumeClaim", "depot"],
    ["Secret", "depot"],
  ])("a %s is neither deleted nor handed over", (kind, namespace) => {
    expect(conflict(kind, namespace)).toMatchObject({ risky: [], riskyWords: "" });
  });

  test("an unknown kind is not deleted", () => {
    expect(conflict("Workspace", "").commands).not.toContain("delete");
  });

  test("another release's object is left alone", () => {
    const owned = 'key "meta.helm.sh/release-name" must equal "till": current value is "shelf"';
    expect(conflict("Service", "depot", owned).risky).toEqual([]);
  });

  test("a Service is saved first, in its own namespace", () => {
    const [adopt, remove] = conflict("Service", "depot").risky;
    expect(adopt).toContain(
      "-n depot annotate Service stock meta.helm.sh/release-name=till meta.helm.sh/release-namespace=sales",
    );
    expect(remove).toMatch(/-o yaml > \S+ && kubectl -n depot delete Service stock$/);
  });

  test("a ClusterRole gets words alone", () => {
    expect(conflict("ClusterRole", "")).toMatchObject({ risky: [], riskyWords: expect.stringContaining("leftover") });
  });

  test.each([
    ["DaemonSet", "kube-system", "kube-proxy"],
    ["ConfigMap", "kubesphere-monitoring-system", "rules"],
    ["Deployment", "longhorn-system", "csi-attacher"],
    ["Service", "default", "kubernetes"],
    ["ServiceAccount", "depot", "default"],
    ["ClusterRole", "", "view"],
    ["ClusterRoleBinding", "", "system:node"],
    ["APIService", "", "v1.apps"],
  ])("the cluster's own %s %s/%s is neither deleted nor handed over", (kind, namespace, name) => {
    const { risky, riskyWords, fixes } = conflict(kind, namespace, unowned, name);
    expect([risky, riskyWords]).toEqual([[], ""]);
    expect(fixes.map(({ text }) => text).join()).toMatch(/^The safe way out.*Do not delete it/);
  });

  test.each([
    'Error: release dns failed: services "kube-dns" already exists',
    "Error: rendered manifests contain a resource that already exists. Unable to continue with install: existing resource conflict: kind: Service, namespace: kube-system, name: kube-dns",
    "Error: rendered manifests contain a resource that already exists. Unable to continue with install: existing resource conflict: namespace: kube-system, name: kube-dns, existing_kind: /v1, Kind=Service, new_kind: /v1, Kind=Service",
  ])("nor is it after an older Helm's %s", (error) => {
    expect(advice("kubesphere.helm-resource-conflict", error)).toMatchObject({ risky: [], riskyWords: "" });
  });
});

test("a stuck release of the cluster's network is not uninstalled", () => {
  const { commands } = advice(
    "kubesphere.helm-release-stuck",
    `TASK [network : Deploying cilium] ********
fatal: [localhost]: FAILED! => {"cmd": "helm upgrade --install cilium /charts/cilium --namespace kube-system", "rc": 1, "stderr": "Error: UPGRADE FAILED: \\"cilium\\" has no deployed releases"}`,
  );
  expect([commands.includes("-n kube-system rollback"), commands.includes("uninstall")]).toEqual([true, false]);
});

test("a stuck release is sought in the installer's namespace, and removed only if it never ran", () => {
  const { risky } = advice(
    "kubesphere.helm-release-stuck",
    `TASK [common : Deploying till] ********
fatal: [localhost]: FAILED! => {"cmd": "helm upgrade --install till /charts/till --namespace sales", "rc": 1, "stderr": "Error: UPGRADE FAILED: \\"till\\" has no deployed releases"}`,
  );
  expect(risky[0]).toMatch(/^good=.*helm -n sales history till .* && helm -n sales rollback till "\$good"$/);
  expect(risky[1]).toMatch(/^! helm -n sales history till \| grep .* && helm -n sales uninstall till$/);
});

test.each([
  ["redis-ha-server-0", "Running", true],
  ["redis-ha-server-0", "Pending", false],
  ["redis-5d8c7b9f4-q8x2m", "Running", false],
])("redis-ha is restarted only where its pods run: %s, %s", (pod, status, isRestarted) => {
  const { commands, riskyWords } = advice(
    "kubesphere.redis-unavailable",
    `$ kubectl -n kubesphere-system get pods\nNAME                    READY   STATUS    RESTARTS   AGE\n${pod.padEnd(23)} 0/1     ${status}   0          3d\n`,
    "Error: failed to connect to redis service, please check redis status, error: EOF",
  );
  expect(commands.includes("restart statefulset/redis-ha-server")).toBe(isRestarted);
  expect(riskyWords).toBe("");
});

describe("a damaged file system", () => {
  const mount = (type, device) =>
    advice(
      "storage.filesystem-corrupt",
      kubelet("ash-w", `mount failed: arguments: -t ${type} -o defaults ${device} /mnt/a: Structure needs cleaning.`),
    );

  test.each([
    ["xfs", "xfs_repair", "e2fsck"],
    ["ext4", "e2fsck -f", "xfs_repair"],
  ])("%s gets %s, once blkid agrees", (type, tool, other) => {
    const { risky, commands } = mount(type, "/dev/longhorn/pvc-90cd");
    expect(risky).toEqual([expect.stringMatching(`^ash-w: blkid -p .* && ${tool} /dev/longhorn/pvc-90cd$`)]);
    expect(commands).not.toContain(other);
  });

  test("a name that can pass to another disk is not repaired", () => {
    expect(mount("xfs", "/dev/sdd").risky).toEqual([expect.stringMatching(/xfs_repair "\$\{DEVICE_PATH:\?\}"$/)]);
  });

  test("an unknown type gets no tool", () => {
    const found = advice("storage.filesystem-corrupt", kubelet("ash-w", "'fsck' found errors on device /dev/rbd4"));
    expect(found.commands).toContain("ash-w: blkid -p /dev/rbd4");
    expect(found.risky).toEqual([]);
    expect(found.riskyWords).toContain("blkid");
  });

  test("a node's own disk is not named by its number", () => {
    const words = said("ash-w", "kernel", "EXT4-fs (dm-3): Remounting filesystem read-only");
    expect(advice("node.filesystem-readonly", words).risky).toEqual([
      "kubectl drain ash-w --ignore-daemonsets",
      expect.stringMatching(/^ash-w: .* && e2fsck -f "\$\{DEVICE:\?\}"$/),
    ]);
  });
});

describe("a claim is deleted", () => {
  const missing = event(
    "ProvisioningFailed",
    "persistentvolume-controller",
    'storageclass.storage.k8s.io "x" not found',
  );

  test("only while it is still Pending, and after it is saved", () => {
    const { risky, checks } = advice(
      "storage.class-not-found",
      `$ kubectl -n depot get pvc
NAME    STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
stock   Pending                                      ssd            25m
$ kubectl get sc
NAME   PROVISIONER        AGE
hdd    openebs.io/local   41d
`,
      `$ kubectl -n depot get events
LAST SEEN   TYPE      REASON               OBJECT                        MESSAGE
4m          Warning   ProvisioningFailed   persistentvolumeclaim/stock   storageclass.storage.k8s.io "ssd" not found
`,
    );
    expect(risky).toEqual([
      expect.stringMatching(/grep -qx Pending && .* > pvc-stock\.yaml && kubectl -n depot delete pvc stock$/),
    ]);
    expect(checks).toEqual([{ text: expect.stringContaining("hdd") }]);
  });

  test("never when its phase is not shown", () => {
    expect(advice("storage.class-not-found", missing)).toMatchObject({
      risky: [],
      riskyWords: expect.stringContaining("Pending"),
    });
  });

  test("never for a Longhorn volume that is in use", () => {
    const words = `time="2025-06-11T07:30:02Z" level=warning msg="No available disk candidates to create a new replica" state=attached volume=stock`;
    const found = advice("longhorn.replica-unschedulable", words);
    expect(found).toMatchObject({ risky: [], riskyWords: "" });
    expect(found.commands).toContain("get volumes.longhorn.io stock");
  });
});

describe("steps that depend on the host", () => {
  const onBoth = (id, words, runtime = "containerd") =>
    ["ash-w", "ash-m"].map((host) => advice(id, nodes(runtime, "NotReady"), STACKED_ETCD, words(host)));
  const stalled = (host) => kubelet(host, "PLEG is not healthy: pleg was last seen active 9m1s ago");

  test("Docker is restarted on a worker; a master is told of its etcd", () => {
    const [worker, master] = onBoth("node.pleg-unhealthy", stalled, "docker");
    expect(worker.risky).toEqual(["ash-w: systemctl try-restart docker"]);
    expect(worker.commands).not.toMatch(/crictl|containerd/);
    expect(master.risky).toEqual([]);
    expect(master.riskyWords).toContain("etcd");
  });

  test("containerd is restarted once its configuration parses", () => {
    const [worker] = onBoth("node.pleg-unhealthy", stalled);
    expect(worker.risky).toEqual([expect.stringMatching(/^ash-w: containerd config dump .* restart containerd &&/)]);
    expect(worker.riskyWords).not.toContain("Docker");
  });

  test("an unknown runtime gets words alone", () => {
    expect(advice("node.pleg-unhealthy", stalled("ash-w")).risky).toEqual([]);
  });

  test("only a worker is rebooted by command, after a drain", () => {
    const [worker, master] = onBoth("node.kernel-lockup", (host) => said(host, "kernel", "BUG: soft lockup - CPU#1"));
    expect(worker.risky).toEqual(["kubectl drain ash-w --ignore-daemonsets", "ash-w: systemctl reboot"]);
    expect(master.commands).not.toContain("reboot");
    expect(master.riskyWords).toContain("etcd");
  });

  test("only a worker is reset", () => {
    const renamed = (host) => kubelet(host, `node "elm" is not allowed to modify node "${host}"`);
    const [worker, master] = onBoth("node.hostname-mismatch", renamed);
    expect(worker.commands).toMatch(/^ash-w: .*kubeadm reset$/m);
    expect(master.commands).not.toContain("kubeadm reset");
    expect(advice("node.hostname-mismatch", renamed("ash-w")).commands).not.toContain("kubeadm reset");
  });

  test.each([
    ["docker", "docker image prune -a"],
    ["containerd", "crictl rmi --prune"],
  ])("images are pruned with %s's own tool", (runtime, command) => {
    const full = (host) => kubelet(host, "eviction manager: attempting to reclaim ephemeral-storage");
    expect(onBoth("node.disk-pressure", full, runtime)[0].risky.slice(1)).toEqual([`ash-w: ${command}`]);
  });

  test("a stopped runtime is started, and no other is restarted", () => {
    const words = said("ash-m", "systemd[1]", "Failed to start docker.service.");
    expect(advice("runtime.not-running", words).fixes[0]).toMatchObject({
      host: "ash-m",
      command: "systemctl enable --now docker",
    });
  });
});

describe("leaked pod addresses", () => {
  const exhausted = (words) =>
    advice("network.ip-pool-exhausted", nodes("containerd"), STACKED_ETCD, kubelet("ash-w", words));

  test("host-local's folder is tested before the kubelet stops", () => {
    expect(exhausted("no IP addresses available in range set: 10.9.4.1-10.9.4.254").risky).toEqual([
      "kubectl drain ash-w --ignore-daemonsets",
      expect.stringMatching(/^ash-w: test -d \/var\/lib\/cni\/networks && systemctl stop kubelet &&/),
    ]);
  });

  test.each([
    ["Assigned 0 out of 1 requested IPv4 addresses", ['calicoctl ipam release --ip="${LEAKED_ADDRESS:?}"']],
    ["unable to allocate IP via local cilium agent: range is full", []],
  ])("other add-ons do not use it: %s", (words, risky) => {
    expect(exhausted(words)).toMatchObject({ risky, commands: expect.not.stringContaining("/var/lib/cni") });
  });
});

test.each([
  ["cni0", ["ash-w: ip link delete cni0"]],
  ["br0", []],
])("only a pod bridge is deleted: %s", (bridge, risky) => {
  const words = kubelet("ash-w", `"${bridge}" already has an IP address different from 10.9.4.1/24`);
  expect(advice("network.cni0-address-conflict", words).risky).toEqual(risky);
});

test("containerd's mirrors are not joined by config_path", () => {
  const words = 'pull image: Head "https://10.9.0.8:5000/v2/a/manifests/1": server gave HTTP response to HTTPS client';
  const { fixes, commands } = advice("image.registry-plain-http", nodes("containerd"), kubelet("ash-w", words));
  expect(fixes[0].command).toMatch(/^f=\S+ && ! grep -E '\S*config_path\S*' \$f && .*registry\.mirrors/);
  expect(commands).not.toContain("docker");
});

test.each([
  ["hub.ash.example", "containerd", /ctr -n k8s\.io images push .* hub\.ash\.example\/depot\/till:4$/],
  ["hub.ash.example", "docker", /docker push hub\.ash\.example\/depot\/till:4$/],
  ["docker.io", "docker", /edit \S+$/],
])("an image is pushed only to a private registry: %s, %s", (registry, runtime, last) => {
  const words = kubelet("ash-w", `Failed to pull image "${registry}/depot/till:4": manifest unknown`);
  const { commands } = advice("image.not-found", nodes(runtime), words);
  expect(commands.includes(`https://${registry}/v2/depot/till/tags/list`)).toBe(registry !== "docker.io");
  expect(commands).toMatch(last);
});

test.each([
  ["ingress", true],
  ["persistentvolumeclaim", false],
])("finalizers are cleared only from what holds no data: %s", (kind, isCleared) => {
  const name = { ingress: "Ingress", persistentvolumeclaim: "PersistentVolumeClaim" }[kind];
  const { commands } = advice(
    "workload.stuck-terminating",
    `apiVersion: v1\nkind: ${name}\nmetadata:\n  name: stock\n  namespace: depot\n  deletionTimestamp: "2025-06-10T07:30:02Z"\n  finalizers:\n  - depot.example/hold\n`,
    said("ash-m", "systemd[1]", "Started Session 4.").replace("Jun 11 07:30:02", "2025-06-11T07:30:02+0000"),
  );
  expect(commands.includes(`patch ${kind} stock`)).toBe(isCleared);
});

describe("the host that reports a fault is not the one that has it", () => {
  const scheduler = (taint) =>
    said(
      "ash-m",
      "k3s[610]",
      `0/2 nodes are available: 2 node(s) had untolerated taint {node.kubernetes.io/${taint}: }.`,
    );

  test.each([
    ["node.disk-pressure", "disk-pressure"],
    ["node.memory-pressure", "memory-pressure"],
    ["node.pid-exhausted", "pid-pressure"],
    ["node.kubelet-stopped-posting", "unreachable"],
    ["node.not-ready", "not-ready"],
  ])("%s in the scheduler's log", (id, taint) => {
    const { subjects, commands, risky } = advice(id, scheduler(taint));
    expect(JSON.stringify(subjects) + commands).not.toContain("ash-m");
    expect(risky).toEqual([]);
  });

  test.each([
    ["node.kubelet-stopped-posting", "node ash-w hasn't been updated for 41s. Last Ready is: True"],
    ["longhorn.mount-propagation", "MountPropagation is not set: Node ash-w is not support mount propagation"],
    ["storage.nfs-export-denied", "refused mount request from ash-w for /srv/stock (/srv/stock): unmatched host"],
  ])("%s names the other host", (id, words) => {
    const { subjects, commands } = advice(id, said("ash-m", "daemon[610]", words));
    expect(subjects).toMatchObject([{ name: "ash-w" }]);
    expect(commands).toContain("ash-w: ");
    expect(commands).not.toContain("ash-m");
  });

  test("an Ansible task's host is not the prompt's", () => {
    const run = `[root@jump ~]# ansible-playbook cluster.yml
TASK [join] ********
fatal: [ash-w]: FAILED! => {"rc": 1, "stderr": "[ERROR Swap]: running with swap on is not supported"}`;
    expect(advice("node.swap-enabled", run).risky).toEqual(["ash-w: swapoff -a && systemctl restart kubelet"]);
  });

  test.each([
    ["storage.nfs-path-missing", "failed, reason given by server: No such file or directory", "mkdir /srv/stock"],
    ["storage.nfs-export-denied", "failed, reason given by server: Permission denied", "exportfs -av"],
  ])("%s is mended on the NFS server", (id, answer, command) => {
    const words = kubelet("ash-w", `mount.nfs: mounting 10.9.0.7:/srv/stock ${answer}`);
    expect(advice(id, words).commands).toContain(`10.9.0.7: ${command}`);
  });
});
