import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { advice, kubelet, nodes, rootsOf, typed } from "./advice.ts";

const PLAIN = kubelet(
  "ash-w",
  'pull image: Head "https://10.9.0.8:5000/v2/a/manifests/1": server gave HTTP response to HTTPS client',
);
const CRI = '[plugins."io.containerd.grpc.v1.cri"';
const commandsOf = ({ fixes }) => fixes.flatMap(({ command }) => command ?? []);

test.each([
  [
    "mirrors",
    `version = 2\n${CRI}.registry.mirrors."docker.io"]\n  endpoint = [\n    "https://a.example",\n  ]`,
    "mirrors",
  ],
  ["an empty config_path", `version = 2\n${CRI}.registry]\n  config_path = ""\n${CRI}.registry.mirrors]`, "mirrors"],
  ["no registry", `version = 2\n# sandbox\n${CRI}]\n  sandbox_image = "pause:3.9"`, "mirrors"],
  [
    "two folders",
    `version = 2\n${CRI}.registry]\n  config_path = "/srv/hubs:/etc/docker/certs.d"`,
    "/srv/hubs/10.9.0.8:5000/",
  ],
  [
    "containerd 2's defaults",
    "version = 3\n[plugins.'io.containerd.cri.v1.images'.registry]\n  config_path = ''",
    "/etc/containerd/certs.d/",
  ],
])("a config.toml with %s gets the one fix that fits it", (_, config, words) => {
  const file = typed("ash-w", "cat /etc/containerd/config.toml", config);
  const commands = commandsOf(advice("image.registry-plain-http", nodes("containerd"), PLAIN, file));
  expect(commands).toEqual([expect.stringContaining(words)]);
});

/** Runs the printed fix on a daemon.json of its own, with a Docker that lists what it is told to. */
function daemonJsonAfterFix(before, listed) {
  const folder = mkdtempSync(join(tmpdir(), "daemon-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "daemon.json");
  if (before !== undefined) writeFileSync(file, before);
  const [command] = commandsOf(advice("image.registry-plain-http", nodes("docker"), PLAIN));
  const standIns = `systemctl() { :; }; sleep() { :; }; docker() { echo " ${listed}"; }`;
  execFileSync("bash", ["-c", `${standIns}; ${command.replace("/etc/docker/daemon.json", file)}; true`]);
  return JSON.parse(readFileSync(file, "utf8"));
}

test.each([
  [undefined, {}, []],
  ["{\n}\n", {}, []],
  ['{\n  "log-opts": {"max-size": "5m"}\n}\n', { "log-opts": { "max-size": "5m" } }, []],
  ['{"dns": [], "insecure-registries" : [\n ]}', { dns: [] }, []],
  ['{\r\n"insecure-registries": [\r\n"hub.ash"\r\n],\r\n"dns": []}', { dns: [] }, ["hub.ash"]],
])("the registry is added to the daemon.json %j", (before, others, earlier) => {
  const wanted = { ...others, "insecure-registries": ["10.9.0.8:5000", ...earlier] };
  expect(daemonJsonAfterFix(before, "10.9.0.8:5000")).toEqual(wanted);
});

test("a daemon.json that Docker does not take is put back", () => {
  expect(daemonJsonAfterFix('{"dns": []}', "127.0.0.0/8")).toEqual({ dns: [] });
});

test.each([
  ['misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"', "cgroupfs"],
  ['expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/pod1"', "systemd"],
  ["cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: a.slice", "cgroupfs"],
])("the kubelet gets the runtime's cgroup driver: %s", (words, driver) => {
  const { risky, checks } = advice("runtime.cgroup-driver-mismatch", kubelet("ash-w", words));
  expect([risky, checks]).toEqual([[expect.stringContaining(`cgroupDriver: ${driver}'`)], []]);
});

test.each([
  ["07:30:01", "2min", []],
  ["07:30:01", "3s", ["runtime.not-running"]],
  ["07:10:00", "22min", ["runtime.not-running"]],
])("a socket missed at 07:30:02, of a containerd that runs since %s, %s ago", (since, age, found) => {
  const missed = kubelet("ash-w", "dial unix /run/containerd/containerd.sock: connect: no such file or directory");
  const status = `* containerd.service - containerd container runtime
     Loaded: loaded (/lib/systemd/system/containerd.service; enabled)
     Active: active (running) since Wed 2025-06-11 ${since} UTC; ${age} ago`;
  const roots = rootsOf(missed, typed("ash-w", "systemctl status containerd", status));
  expect(roots.map(({ signature }) => signature)).toEqual(found);
});

test.each([
  ["a renewal two minutes after it", "07:34:00", "Jun 11 07:32:00 2026", "Get https://10.96.0.1:443/version", []],
  [
    "a renewal, too lately to tell",
    "07:30:30",
    "Jun 11 07:29:00 2026",
    "Get https://10.96.0.1:443/version",
    ["cert.expired"],
  ],
  [
    "a renewal weeks before it",
    "07:33:00",
    "May 20 07:32:00 2026",
    "Get https://10.96.0.1:443/version",
    ["cert.expired"],
  ],
  [
    "a renewal of other certificates",
    "07:33:00",
    "Jun 11 07:32:00 2026",
    "Get https://vault.ash.example/v1",
    ["cert.expired"],
  ],
])("the last error of an expired certificate, and %s", (_, now, end, request, found) => {
  const error = `${request}: x509: certificate has expired or is not yet valid: current time 2025-06-11T07:30:02Z is after 2025-06-09T10:00:00Z`;
  const log = `2025-06-11T07:30:02+0000 ash-m kubelet[7]: E0611 07:30:02.000000 7 a.go:1] ${error}
2025-06-11T${now}+0000 ash-m kubelet[7]: I0611 ${now}.000000 7 a.go:2] synced\n`;
  const dates = `subject=CN = kube-apiserver\nnotBefore=Jun  9 10:00:00 2024 GMT\nnotAfter=${end} GMT`;
  const certificate = typed(
    "ash-m",
    "openssl x509 -noout -subject -dates -in /etc/kubernetes/pki/apiserver.crt",
    dates,
  );
  expect(rootsOf(certificate + log).map(({ signature }) => signature)).toEqual(found);
});
