import { describe, expect, it } from "vitest";
import { read, readOne } from "./read.ts";

describe("kubeconfig", () => {
  it("reads what grep prints", () => {
    expect(readOne("/etc/kubernetes/admin.conf:    server: https://lb.example:6443").servers).toMatchObject([
      { file: "/etc/kubernetes/admin.conf", url: "https://lb.example:6443" },
    ]);
  });

  it("reads a whole file", () => {
    const text = `apiVersion: v1
clusters:
- cluster:
    certificate-authority-data: DATA+OMITTED
    server: https://10.1.0.1:6443
  name: shop
current-context: admin@shop
kind: Config`;
    expect(readOne(text, { command: "cat /root/.kube/config" }).servers).toMatchObject([
      { file: "/root/.kube/config", url: "https://10.1.0.1:6443", startLine: 5 },
    ]);
  });
});

describe("haproxy", () => {
  it("reads sections, and leaves out what is commented", () => {
    const { sections } = readOne(`global
    maxconn 4000
frontend api
    bind *:6443
    default_backend masters
backend masters
    server oak 10.1.0.1:6443 # no check
    #server elm 10.1.0.2:6443 check
    default-server inter 5s check
    server ash 10.1.0.3:6443 disabled`);
    expect(sections).toMatchObject([
      { type: "frontend", binds: ["*:6443"], defaultBackend: "masters" },
      {
        name: "masters",
        servers: [
          { name: "oak", address: "10.1.0.1", port: 6443, check: false },
          { name: "ash", check: true, disabled: true },
        ],
      },
    ]);
  });
});

describe("keepalived", () => {
  it("reads an instance", () => {
    const { instances } = readOne(`global_defs {
  router_id oak
}
vrrp_instance api {
  state BACKUP
  interface ens3   # the inner network
  virtual_router_id 61
  priority 90
  unicast_peer { 10.1.0.2 }
  virtual_ipaddress {
    10.1.0.99/24 dev ens3
  }
}`);
    expect(instances).toMatchObject([
      {
        name: "api",
        state: "BACKUP",
        interface: "ens3",
        routerId: 61,
        priority: 90,
        unicastPeers: ["10.1.0.2"],
        virtualAddresses: ["10.1.0.99"],
      },
    ]);
  });

  it("ends where a paste was cut short", () => {
    const documents = read("vrrp_instance api {\n  state MASTER\nUnable to connect to the server: EOF");
    expect(documents.map(({ format }) => format)).toEqual(["keepalived-config", "command-error"]);
  });
});

describe("hosts", () => {
  it("reads entries among comments", () => {
    const text = "127.0.0.1  localhost\n::1  localhost6\n#10.1.0.9 old\n10.1.0.1  oak.cluster.local oak # master";
    expect(readOne(text).entries).toMatchObject([
      { address: "127.0.0.1" },
      { address: "::1" },
      { address: "10.1.0.1", names: ["oak.cluster.local", "oak"] },
    ]);
  });

  it("does not take prose for it", () => {
    expect(readOne("10.1.0.1 is down").format).toBe("loose");
  });
});
