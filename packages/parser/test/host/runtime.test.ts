import { describe, expect, it } from "vitest";
import { read, readOne } from "./read.ts";

describe("versions", () => {
  const client = "Client: Docker Engine - Community\n Version:  24.0.2\n API version:  1.41 (downgraded from 1.43)";

  it("tells the engine's version from its components'", () => {
    const server = `Server:
 Engine:
  Version:      20.10.8
  API version:  1.41 (minimum version 1.12)
 containerd:
  Version:      1.4.9
  GitCommit:    0a1b2c3`;
    expect(readOne(`${client}\n\n${server}`)).toMatchObject({
      client: { version: "24.0.2", apiVersion: "1.41" },
      server: { version: "20.10.8", minimumApiVersion: "1.12", components: { containerd: "1.4.9" } },
    });
  });

  it("has no server where the daemon is down, and leaves the error", () => {
    const [version, error] = read(`${client}\nCannot connect to the Docker daemon at unix:///var/run/docker.sock.`);
    expect(version).not.toHaveProperty("server");
    expect(error.format).toBe("command-error");
  });

  it("reads nerdctl", () => {
    const text =
      "Client:\n Version:\tv1.7.0\n OS/Arch:\tlinux/amd64\n buildctl:\n  Version:\tv0.12.3\nServer:\n containerd:\n  Version:\tv1.7.8";
    expect(readOne(text)).toMatchObject({
      client: { version: "v1.7.0" },
      server: { components: { containerd: "v1.7.8" } },
    });
  });

  it("reads crictl", () => {
    const text = "Version:  0.1.0\nRuntimeName:  containerd\nRuntimeVersion:  v1.6.4\nRuntimeApiVersion:  v1";
    expect(readOne(text).server).toEqual({ name: "containerd", version: "v1.6.4", apiVersion: "v1" });
  });
});

describe("info", () => {
  it("reads docker's, with its warnings", () => {
    const text = `Client:
 Debug Mode: false
Server:
 Server Version: 19.03.8
 Storage Driver: overlay2
  Supports d_type: false
 Cgroup Driver: cgroupfs
 Security Options:
  seccomp
   Profile: default
 Docker Root Dir: /data/docker
 Insecure Registries:
  127.0.0.0/8
 Live Restore Enabled: false
WARNING: bridge-nf-call-iptables is disabled`;
    expect(readOne(text)).toMatchObject({
      serverVersion: "19.03.8",
      supportsDType: false,
      cgroupDriver: "cgroupfs",
      rootDirectory: "/data/docker",
      warnings: [{ message: "bridge-nf-call-iptables is disabled", startLine: 15 }],
    });
  });

  it("does not swallow the fields that follow an excerpt", () => {
    expect(read("Cgroup Driver: systemd\nReason: Evicted")[0]).toMatchObject({ cgroupDriver: "systemd", endLine: 1 });
  });

  it("reads crictl's", () => {
    const conditions = [
      { type: "RuntimeReady", status: true },
      { type: "NetworkReady", status: false, reason: "NetworkPluginNotReady", message: "cni plugin not initialized" },
    ];
    const config = {
      containerd: { runtimes: { runc: { options: { SystemdCgroup: true } } } },
      sandboxImage: "pause:3.8",
    };
    expect(readOne(JSON.stringify({ status: { conditions }, config }, null, 2))).toMatchObject({
      conditions,
      cgroupDriver: "systemd",
      sandboxImage: "pause:3.8",
    });
  });
});

describe("ps", () => {
  it("reads docker's", () => {
    const { containers } = readOne(`CONTAINER ID   IMAGE   COMMAND   CREATED   STATUS   PORTS   NAMES
0a1b2c3d4e5f   etcd:v3   "etcd --name oak"   2 days ago   Up About an hour   0.0.0.0:2379->2379/tcp   etcd1
1a1b2c3d4e5f   api:v1    "api"   About a minute ago   Exited (1) 9 seconds ago       k8s_api_api-oak_kube-system_0f_3`);
    expect(containers).toMatchObject([
      { name: "etcd1", running: true, status: "Up About an hour" },
      { image: "api:v1", running: false, pod: "api-oak" },
    ]);
  });

  it("reads crictl's", () => {
    const { containers } = readOne(`CONTAINER   IMAGE   CREATED   STATE   NAME   ATTEMPT   POD ID   POD
0a1b2c3d4e5f6   9f8e7d6c5b4a3   3 minutes ago   Exited   etcd   12   1a1b2c3d4e5f6   etcd-oak`);
    expect(containers).toMatchObject([{ name: "etcd", running: false, pod: "etcd-oak" }]);
  });
});
