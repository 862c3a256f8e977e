import { describe, expect, it } from "vitest";
import { read, readOne } from "./read.ts";

describe("systemctl status", () => {
  const status = `● kubelet.service - The node agent
   Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
  Drop-In: /etc/systemd/system/kubelet.service.d
           └─10-kubeadm.conf
   Active: activating (auto-restart) (Result: exit-code) since 二 2022-05-03 09:08:07 CST; 4s ago
  Process: 71 ExecStart=/usr/local/bin/kubelet (code=exited, status=203/EXEC)`;

  it("reads the head and stops before the journal", () => {
    const [unit, log] = read(`${status}\n5月 03 09:08:07 oak systemd[1]: kubelet.service failed.`);
    expect(unit).toMatchObject({
      unit: "kubelet",
      load: "loaded",
      enablement: "enabled",
      active: "activating",
      sub: "auto-restart",
      result: "exit-code",
      since: "2022-05-03T09:08:07",
      age: "4s",
      exitStatus: "203/EXEC",
      endLine: 6,
    });
    expect(log.format).toBe("log");
  });

  it("parts two units", () => {
    const second = "○ iscsid.service\n Loaded: not-found (Reason: No such file or directory)\n Active: inactive (dead)";
    expect(read(`${status}\n${second}`)).toMatchObject([{ unit: "kubelet" }, { unit: "iscsid", load: "not-found" }]);
  });

  it("takes the unit of a lone line from the command", () => {
    const hints = { command: "systemctl status docker | grep Active" };
    expect(readOne("   Active: inactive (dead)", hints)).toMatchObject({ unit: "docker", active: "inactive" });
  });
});

describe("df", () => {
  it.each([
    ["Filesystem 1K-blocks Used Available Use% Mounted on\n/dev/vda1  2048 1024 1024  50% /", "blocks", 2 ** 21],
    ["Filesystem Type 1024-blocks Used Available Capacity Mounted on\n/dev/vda1 xfs 2048 1 1 50% /", "blocks", 2 ** 21],
    ["文件系统  容量  已用  可用 已用% 挂载点\n/dev/vda1  1.5G  768M  768M  50% /", "blocks", 1.5 * 2 ** 30],
    ["Filesystem Size Used Avail Use% Mounted on\n/dev/vda1\n          2G 1G 1G 50% /", "blocks", 2 ** 31],
    ["Filesystem Inodes IUsed IFree IUse% Mounted on\n/dev/vda1 600 300 300 50% /", "inodes", 600],
    ["文件系统 Inode 已用(I) 可用(I) 已用(I)% 挂载点\n/dev/vda1 600 300 300 50% /", "inodes", 600],
  ])("reads %s", (text, measure, size) => {
    const filesystems = [{ filesystem: "/dev/vda1", size, usedPercent: 50, mountedOn: "/" }];
    expect(readOne(text)).toMatchObject({ measure, filesystems });
  });

  it("reads rows without a heading by their command, and guesses no block size", () => {
    const { filesystems } = readOne("/dev/vda1 600 600 0 100% /", { command: "df | grep vda" });
    expect(filesystems).toMatchObject([{ usedPercent: 100 }]);
    expect(filesystems[0]).not.toHaveProperty("size");
  });
});

describe("ip addr", () => {
  it.each([
    `2: ens3@if7: <BROADCAST,UP> mtu 1500 state UP
    link/ether 02:00:00:00:00:01 brd ff:ff:ff:ff:ff:ff
    inet 10.1.0.1/24 brd 10.1.0.255 scope global ens3
       valid_lft forever preferred_lft forever
    inet 10.1.0.99/24 scope global secondary ens3:1`,
    `2: ens3    inet 10.1.0.1/24 brd 10.1.0.255 scope global ens3\\       valid_lft forever preferred_lft forever
2: ens3    inet 10.1.0.99/24 scope global secondary ens3:1\\       valid_lft forever preferred_lft forever`,
  ])("reads form %#", (text) => {
    expect(readOne(text).addresses).toMatchObject([
      { interface: "ens3", address: "10.1.0.1", prefixLength: 24 },
      { interface: "ens3", address: "10.1.0.99", secondary: true },
    ]);
  });
});

describe("openssl x509", () => {
  it("parts certificates and names their files", () => {
    const dates = "notBefore=Jan  2 03:04:05 2021 GMT\nnotAfter=Jan  2 03:04:05 2022 GMT";
    expect(read(`file=/pki/a.crt\nsubject= /CN=a\n${dates}\nfile=/pki/b.crt\n${dates}`)).toMatchObject([
      { file: "/pki/a.crt", subject: "/CN=a", notAfter: "2022-01-02T03:04:05Z" },
      { file: "/pki/b.crt", notBefore: "2021-01-02T03:04:05Z" },
    ]);
  });

  it("reads -text", () => {
    const text = `Certificate:
    Data:
        Version: 3 (0x2)
        Serial Number: 7 (0x7)
        Issuer: CN = kubernetes
        Validity
            Not Before: Jan  2 03:04:05 2021 GMT
            Not After : Jan  2 03:04:05 2022 GMT
        Subject: CN = kube-apiserver
        X509v3 extensions:
            X509v3 Subject Alternative Name:
                DNS:oak, IP Address:10.1.0.1
    Signature Algorithm: sha256WithRSAEncryption
         0a:1b:2c`;
    expect(readOne(text, { command: "openssl x509 -in /pki/api.crt -noout -text" })).toMatchObject({
      file: "/pki/api.crt",
      issuer: "CN = kubernetes",
      subject: "CN = kube-apiserver",
      notAfter: "2022-01-02T03:04:05Z",
      alternativeNames: ["oak", "10.1.0.1"],
    });
  });
});

describe("the collector's lines", () => {
  it("reads programs", () => {
    expect(readOne("program mount.nfs: absent\nprogram socat: /usr/bin/socat").programs).toMatchObject([
      { name: "mount.nfs", present: false },
      { name: "socat", present: true },
    ]);
  });

  it("reads probes", () => {
    expect(readOne("probe https://oak:6443: 200\nprobe https://elm:6443: failed: No route").probes).toMatchObject([
      { url: "https://oak:6443", status: 200 },
      { url: "https://elm:6443", error: "No route" },
    ]);
  });
});
