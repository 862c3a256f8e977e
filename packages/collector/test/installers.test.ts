import { expect, test } from "vitest";
import { fails, lines } from "./cluster.ts";
import { createSite } from "./site.ts";

const urlsAsked = (site) => site.calls().flatMap((call) => /^curl .*?(https?:\/\/\S+)$/.exec(call)?.[1] ?? []);
const certificatesOf = (files) => files["host/certificates.txt"].match(/(?<=^file=).*/gm);

test("an RKE2 server gives its kubectl, logs, manifests, certificates and etcd", async () => {
  const site = createSite();
  const home = "/var/lib/rancher/rke2";
  site.file(`${home}/bin/kubectl`, '#!/bin/sh\necho "refused by $KUBECONFIG" >&2; exit 1\n', 0o755);
  site.file("/etc/rancher/rke2/rke2.yaml", "    server: https://127.0.0.1:6443\n");
  site.file(`${home}/agent/logs/kubelet.log`, "its kubelet\n");
  site.file(`${home}/agent/pod-manifests/etcd.yaml`, `    - --config-file=${home}/server/db/etcd/config\n`);
  site.file(
    `${home}/server/db/etcd/config`,
    lines(
      "advertise-client-urls: https://10.0.0.11:2379",
      "client-transport-security:",
      "  cert-file: /tls/server-client.crt",
      "listen-client-http-urls: https://127.0.0.1:2382",
      "peer-transport-security:",
      "  cert-file: /tls/peer.crt",
    ),
  );
  for (const name of ["serving-kube-apiserver.crt", "serving-kube-apiserver.key", "etcd/client.crt"])
    site.file(`${home}/server/tls/${name}`, "");
  site.program("openssl", "echo subject=CN=a");
  site.answers("curl", { "*member/list": '{"members":[{"clientURLs":["https://10.0.0.11:2379"]}]}', "*": "{}" });
  const { files } = await site.collect();

  expect(files["cluster/api.txt.stderr"]).toMatch(/^refused by .*rke2.yaml/);
  expect(files["host/program-logs/kubelet.log"]).toBe("its kubelet\n");
  expect(certificatesOf(files)).toEqual([
    `${home}/server/tls/serving-kube-apiserver.crt`,
    `${home}/server/tls/etcd/client.crt`,
  ]);
  expect(files["etcd/endpoint-health.txt"]).toBe("etcd https://127.0.0.1:2382/health: {}\n");
  expect(site.calls().find((call) => call.includes("member/list"))).toContain("--cert /tls/server-client.crt");
});

const K3S_UNIT = "/etc/systemd/system/k3s.service";
test.each([
  [
    "the flag as the install script writes it",
    { [K3S_UNIT]: "ExecStart=/usr/local/bin/k3s \\\n    server \\\n\t'--data-dir' \\\n\t'/srv/edge' \\\n\n" },
  ],
  [
    "a short flag, which beats the file",
    { [K3S_UNIT]: "ExecStart=/bin/k3s agent -d=/srv/edge/", "/etc/rancher/k3s/config.yaml": "data-dir: /srv/old" },
  ],
  [
    "config.yaml",
    { "/etc/rancher/rke2/config.yaml": 'token: planted\r\ndata-dir: "/srv/edge" # big\r\n# data-dir: /srv/old\r\n' },
  ],
  [
    "a drop-in of JSON",
    {
      "/etc/rancher/rke2/config.yaml": "data-dir: /srv/old",
      "/etc/rancher/rke2/config.yaml.d/50-rancher.yaml": '{"token":"planted","data-dir":"/srv/edge"}',
    },
  ],
  ["the unit's environment", { [`${K3S_UNIT}.env`]: "K3S_TOKEN='planted'\nK3S_DATA_DIR='/srv/edge'\n" }],
])("the data directory of k3s or RKE2 is found by %s", async (_, settings) => {
  const site = createSite();
  for (const [path, text] of Object.entries(settings)) site.file(path, text);
  for (const home of ["/srv/edge", "/srv/old", "/var/lib/rancher/k3s"]) {
    site.file(`${home}/agent/containerd/containerd.log`, `of ${home}\n`);
    site.file(`${home}/agent/client-kubelet.crt`, "");
  }
  site.file("/srv/edge/agent/kubelet.kubeconfig", "    server: https://127.0.0.1:6444\n");
  site.file("/srv/edge/server/db/etcd/config", "advertise-client-urls: https://10.0.0.11:2379\n");
  site.file("/srv/edge/agent/etc/crictl.yaml", "runtime-endpoint: unix:///run/k3s/containerd/containerd.sock\n");
  site.file("/srv/edge/bin/crictl", '#!/bin/sh\necho "by $CRI_CONFIG_FILE"\n', 0o755);
  site.program("openssl", "echo subject=CN=a");
  site.program("curl", "exit 7");
  const { files } = await site.collect();

  expect(files["host/program-logs/containerd.log"]).toBe("of /srv/edge\n");
  expect(certificatesOf(files)).toEqual(["/srv/edge/agent/client-kubelet.crt"]);
  expect(files["host/kubeconfigs.txt"]).toContain("/srv/edge/agent/kubelet.kubeconfig");
  expect(files["host/runtime/crictl-version.txt"]).toContain("/srv/edge/agent/etc/crictl.yaml");
  expect(urlsAsked(site)).toContain("https://10.0.0.11:2379/health");
  expect(Object.values(files).join()).not.toContain("planted");
});

test("a data directory that is gone leaves the default; k3s gives its network and its log, and sealos its registry", async () => {
  const site = createSite();
  const network = "/var/lib/rancher/k3s/agent/etc/cni/net.d/10-flannel.conflist";
  site.file("/etc/rancher/rke2/config.yaml", "data-dir: /srv/gone\n");
  site.file(network, '{ "name": "cbr0" }\n');
  site.file("/var/log/k3s.log", "under OpenRC\n");
  site.answers("systemctl", { "status registry*": "Active: failed", "status *": { run: "exit 4" } });
  const { files } = await site.collect();

  expect(files[`host/files${network}`]).toContain("cbr0");
  expect(files["host/program-logs/k3s.log"]).toBe("under OpenRC\n");
  expect(files["host/units/registry.txt"]).toBe("Active: failed\n");
});

test("kubeadm's etcd is asked with curl, and the others for the list while this host's member is down", async () => {
  const site = createSite();
  site.file(
    "/etc/kubernetes/manifests/etcd.yaml",
    lines(
      "    - --advertise-client-urls=https://10.0.0.11:2379",
      "    - --initial-cluster=a=https://10.0.0.11:2380,gone=https://10.0.0.9:2380,b=https://10.0.0.12:2380",
    ),
  );
  const members = [11, 12, 13].map((n) => ({ clientURLs: [`https://10.0.0.${n}:2379`] }));
  site.answers("curl", {
    "*10.0.0.12*/v3/*": "404 page not found",
    "*10.0.0.12*member/list": JSON.stringify({ members }),
    "*": { run: "echo 'curl: (7) Connection refused' >&2; exit 7" },
  });
  const { files } = await site.collect();

  expect(files["etcd/member-list.txt"]).toContain('etcd https://10.0.0.12:2379/v3beta/cluster/member/list: {"members"');
  expect(files["etcd/endpoint-health.txt"].match(/10\.0\.0\.\d+/g)).toEqual(["10.0.0.11", "10.0.0.12", "10.0.0.13"]);
});

test("the marks of kubeasz, sealos and KubeKey 4 are read, and registries' logins are not", async () => {
  const site = createSite();
  site.file("/etc/kube-lb/conf/kube-lb.conf", "  server 10.0.0.12:6443    max_fails=2;\n  server {\n");
  site.file("/etc/kubernetes/manifests/kube-sealos-lvscare.yaml", lines("    - --rs", "    - 10.0.0.13:6443"));
  site.file("/etc/systemd/system/kube-lb.service", "");
  site.answers("systemctl", { "status kube-lb*": "Active: failed", "status *": { run: "exit 4" } });
  site.file("/etc/etcd.env", "ETCD_CONFIG_FILE=/etc/etcd/own.yml\n");
  site.file("/etc/etcd/own.yml", "advertise-client-urls: 'http://10.0.0.11:2379'\n");
  for (const name of ["server.crt", "server.key", "ca-key.pem"]) site.file(`/etc/ssl/etcd/ssl/${name}`, "");
  site.file("/etc/cni/net.d/10-calico.conflist", '{ "k8s_auth_token": "planted-plum", "type": "calico" }\n');
  site.file("/etc/fstab", "//nas/a /a cifs ro,user=ada%pl,anted 0 0\n");
  site.file("/etc/cni/net.d/calico-kubeconfig", "planted");
  site.file(
    "/etc/containerd/certs.d/hub.example:5000/hosts.toml",
    lines('[host."http://hub.example:5000"]', '  [host."http://hub.example:5000".header]', '    x-pin = "planted"'),
  );
  site.program("openssl", "echo subject=CN=a");
  site.program("curl", "exit 7");
  const { files, manifest } = await site.collect();

  expect(manifest.alsoRunOn).toEqual(["10.0.0.12", "10.0.0.13"]);
  expect(files["host/units/kube-lb.txt"]).toBe("Active: failed\n");
  expect(urlsAsked(site)).toContain("http://10.0.0.11:2379/health");
  expect(certificatesOf(files)).toEqual(["/etc/ssl/etcd/ssl/server.crt"]);
  expect(files["host/files/etc/cni/net.d/10-calico.conflist"]).toContain('"calico"');
  expect(files["host/files/etc/containerd/certs.d/hub.example:5000/hosts.toml"]).toContain("http://hub.example:5000");
  expect(files["host/files/etc/fstab"]).toBe("//nas/a /a cifs ro,user=ada%[REDACTED] 0 0\n");
  expect(Object.values(files).join()).not.toContain("planted");
});

test("where the journal did not outlive the reboot, the syslog gives the lines before it", async () => {
  const site = createSite();
  const said = (program, text) => `Mar  5 09:00:00 master1 ${program}: ${text}`;
  const boot = [said("kernel", "Initializing cgroup subsys cpuset"), said("kernel", "Linux version 3.10.0")];
  site.file("/proc/uptime", "600.50 900.00\n");
  site.file("/var/log/messages-20250302", `${said("kernel", "the older file")}\n`);
  site.file(
    "/var/log/messages",
    lines(said("shop[7]", "an order"), said("kernel", "soft lockup"), ...boot, said("kernel", "this boot")),
  );
  site.answers("journalctl", { "-k -b -1*": "-- No entries --", "*": "a line" });
  site.answers("last", { "*": lines("reboot system boot", "ada pts/0 10.9.9.9") });
  const { files } = await site.collect();

  expect(files["host/previous-boot/kernel.log"]).toBeUndefined();
  expect(files["host/previous-boot/messages.log"].match(/(?<=: ).*/g)).toEqual(["the older file", "soft lockup"]);
  expect(files["host/boots.txt"]).toBe("a line\nreboot system boot\n");
});

test("without a journal, the syslog gives only the lines of the kernel and the cluster's services", async () => {
  const site = createSite();
  const kept = ["kernel: oom-kill", "kubelet[7]: node not found", "systemd: kubelet.service failed."];
  const left = [
    "systemd-logind: New session 4 of user ada.",
    "systemd: Started Session 4 of user ada.",
    "shop[7]: an order",
  ];
  site.file("/var/log/messages", lines(...[...kept, ...left].map((said) => `Mar  5 09:00:00 master1 ${said}`)));
  site.answers("journalctl", { "*": fails("No journal files were found.") });
  expect((await site.collect()).files["host/messages.log"].match(/(?<=master1 ).*/g)).toEqual(kept);
});
