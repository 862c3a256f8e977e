import { builtinSignatures } from "@ksbundle/signatures";
import { expect, test } from "vitest";
import { advice, said, typed } from "./advice.ts";
import { KINDS, printedOn } from "./sites.ts";

const DAMAGE = "read wal error (walpb: crc mismatch) and cannot be repaired";
const repair = (program, ...inputs) => advice("etcd.data-corrupt", said("cp-b", `${program}[912]`, DAMAGE), ...inputs);
const commandsOn = (site) =>
  builtinSignatures.flatMap((signature) => printedOn(site, signature).flatMap(({ command }) => command ?? []));

test.each([
  ["ca.crt", "/var/lib/etcd-backup/timer", "kube_etcd"],
  ["ca.pem", "/var/backups/kube_etcd", "etcd-backup"],
])("the KubeKey whose etcd trusts %s has its snapshots in %s", (ca, folder, other) => {
  const settings = `ETCD_DATA_DIR=/var/lib/etcd\nETCD_NAME=cp-b\nETCD_TRUSTED_CA_FILE=/etc/ssl/etcd/ssl/${ca}`;
  const { commands } = repair("etcd", typed("cp-b", "cat /etc/etcd.env", settings));
  expect(commands).toContain(`cp -al ${folder} `);
  expect(commands).toContain(`ls -t ${folder}/*/snapshot.db`);
  expect(commands).not.toContain(other);
});

test("kubeasz's containerd and ctr are run from their own folder", () => {
  const uses = commandsOn(KINDS["kubeasz with containerd on Ubuntu"][0]).flatMap(
    (command) => command.match(/\S* ?\b(?:ctr|containerd (?:config|-c|--version)) /g) ?? [],
  );
  expect(uses.length).toBeGreaterThan(10);
  expect(uses.filter((use) => !use.includes("/opt/kube/bin/containerd-bin:"))).toEqual([]);
});

test("kubeasz's repair saves a snapshot, finds ezctl's, and minds a separate WAL", () => {
  const finding = repair("etcd", typed("cp-b", "cat /etc/hosts", "127.0.0.1 localhost\n10.0.0.5 easzlab.io.local"));
  expect(finding.commands).toMatch(/systemctl cat etcd.*\$ctl snapshot save/);
  expect(finding.commands).toContain("ls -lt /etc/kubeasz/clusters/*/backup/");
  expect(finding.riskyWords).toContain("--wal-dir");
});

test("RKE2's repair stops the right service and its etcd, and lets the reset through", () => {
  const finding = repair("rke2");
  expect(finding.risky).toEqual([expect.stringMatching(/:2379 .* && systemctl stop rke2-server$/)]);
  expect(finding.commands).toContain("rke2 etcd-snapshot save --data-dir /var/lib/rancher/rke2");
  expect(finding.commands).toContain("ls -lt /var/lib/rancher/rke2/server/db/snapshots");
  expect(finding.commands).toContain("|/server/db/etcd/config)");
  expect(finding.riskyWords).toMatch(/take `server:` out[^]*--cluster-reset[^]*rke2-killall\.sh[^]*`token:`/);
});

test.each(["k3s on Ubuntu", "RKE2 on Rocky"])("on %s, commands follow the data directory and the drop-ins", (kind) => {
  const [site] = KINDS[kind];
  const commands = commandsOn({ ...site, rancherDir: "/srv/edge" }).join("\n");
  expect(commands).toContain("/srv/edge/agent/kubelet.kubeconfig");
  expect(commands).not.toContain("/var/lib/rancher");
  expect(commands).toContain(`$(find /etc/rancher/${site.layout} -path '*/config.yaml*' -type f)`);
  expect(commands).not.toContain("/etc/systemd/system/rke2");
});
