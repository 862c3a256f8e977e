import { execFileSync } from "node:child_process";
import { analyze } from "@ksbundle/analyzer/node";
import { expect, test } from "vitest";
import { tgz } from "../../bundle/test/archives.ts";

const RUN = "sudo sh ksbundle-collect.sh";
const table = (...rows) =>
  rows
    .map(
      (row) =>
        `${row
          .split(" ")
          .map((cell) => cell.padEnd(20))
          .join("")
          .trimEnd()}\n`,
    )
    .join("");
const nodes = (...rows) =>
  table("NAME STATUS ROLES AGE VERSION", ...["cp1 Ready master", ...rows].map((row) => `${row} 90d v1.28.2`));
const pods = (status, restarts = 0) =>
  table(
    "NAMESPACE NAME READY STATUS RESTARTS AGE IP NODE",
    `shop web-0 ${status === "Running" ? 1 : 0}/1 ${status} ${restarts} 3h <none> w1`,
  );

const OF_HOST = {
  "host/df.txt": "Filesystem Size Used Avail Use% Mounted on\n/dev/vda1 40G 4G 36G 10% /\n",
  "host/journal/kubelet.log": "May 06 07:08:09 HOST kubelet[9]: I0506 07:08:09.100000 9 a.go:1] started\n",
};
const OF_CLUSTER = {
  "cluster/get/nodes.txt": nodes("w1 Ready worker"),
  "cluster/get/pods.txt": pods("Running"),
  "cluster/get/events.txt": "No resources found\n",
  "cluster/get/deployments.txt": table("NAMESPACE NAME READY UP-TO-DATE AVAILABLE AGE", "shop api 1/1 1 1 3h"),
  "etcd/endpoint-health.txt": "https://192.0.2.1:2379 is healthy: successfully committed proposal: took = 9ms\n",
};

/** As the collector makes it. A host without `files` of the cluster is a worker. */
function bundle(host, files = {}, { skipped = {}, minute = 10, ...fields } = {}) {
  const all = Object.entries({ ...OF_HOST, ...files });
  const commands = [
    ...all.map(([file]) => ({ file, state: "ok" })),
    ...Object.entries(skipped).map(([file, reason]) => ({ file, reason, state: "skipped" })),
  ];
  const api = "cluster/get/nodes.txt" in files ? "configured" : "not-asked";
  const manifest = {
    collector: "ksbundle-collect",
    host,
    collectedAt: `2031-05-06T07:${minute}:00Z`,
    api,
    commands,
    ...fields,
  };
  const texts = [
    ["manifest.json", JSON.stringify(manifest)],
    ...all.map(([file, text]) => [file, text.replace("HOST", host)]),
  ];
  return {
    name: `${host}-${minute}.tgz`,
    content: tgz(Object.fromEntries(texts.map(([file, text]) => [`top/${file}`, text]))),
  };
}
const master = (files = {}, fields = {}) => bundle("cp1", { ...OF_CLUSTER, ...files }, fields);
const withNodes = (...rows) => ({ "cluster/get/nodes.txt": nodes(...rows) });
const coverageOf = async (...inputs) => (await analyze(inputs)).coverage;
const commandOf = async (...inputs) => (await coverageOf(...inputs)).collect?.command;

test("a whole bundle of a healthy cluster lacks nothing", async () => {
  const { hosts, notChecked, collect } = await coverageOf(master());
  expect([hosts, notChecked, collect]).toEqual([[{ name: "cp1", facts: "collected" }], [], undefined]);
});

test("all hosts in trouble are asked for, masters first, until their bundles are there", async () => {
  const workers = Array.from({ length: 14 }, (_, index) => `a${index + 10}`);
  const rows = [...workers.map((name) => `${name} NotReady worker`), "w1 Ready worker", "z2 NotReady master"];
  const first = master(withNodes(...rows));
  expect((await coverageOf(first)).collect).toMatchObject({ host: "cp1", command: `${RUN} --hosts z2,${workers}` });
  expect(await commandOf(first, ...["z2", ...workers.slice(1)].map((name) => bundle(name)))).toBe(`${RUN} --hosts a10`);
});

test("a node that is called by its address is known by its host's bundle", async () => {
  const addresses = { "host/ip-addr.txt": "2: eth0: <UP> mtu 1500\n    inet 192.0.2.7/24 scope global eth0\n" };
  const first = master(withNodes("w1 Ready worker", "192.0.2.7 NotReady worker"));
  expect(await commandOf(first)).toBe(`${RUN} --hosts 192.0.2.7`);
  expect(await commandOf(first, bundle("yew", addresses))).toBeUndefined();
});

test("a host that ssh did not reach is shown, and not asked for again", async () => {
  const ssh = { "host/ssh.txt": "ssh w1: silent: No route to host\nssh w2: no-sudo: a password is required\n" };
  const first = master({ ...withNodes(...["w1", "w2", "w3"].map((name) => `${name} NotReady worker`)), ...ssh });
  const { hosts, collect } = await coverageOf(first);
  expect(hosts.map(({ ssh }) => ssh)).toEqual([undefined, "silent", "no-sudo", undefined]);
  expect(collect.command).toBe(`${RUN} --hosts w3`);
  expect((await coverageOf(first, bundle("w2"))).hosts[2]).toEqual({ name: "w2", facts: "collected" });
});

test("logs that were withheld need --app-logs, once", async () => {
  const crashing = { "cluster/get/pods.txt": pods("CrashLoopBackOff", 40) };
  const first = master(crashing, { skipped: { "cluster/logs/shop/web-0/web.log": "needs --app-logs" } });
  expect(await commandOf(first)).toBe(`${RUN} --app-logs`);
  expect(await commandOf(first, master(crashing, { minute: 30 }))).toBe(`${RUN} --namespace shop`);
  expect(await commandOf({ name: "paste", content: pods("CrashLoopBackOff", 40) })).toBe(`${RUN} --app-logs`);
});

test("a pod that is stuck for no known cause needs its node and its namespace, once", async () => {
  const stuck = { "cluster/get/pods.txt": pods("ContainerCreating") };
  expect(await commandOf(master(stuck))).toBe(`${RUN} --hosts w1 --namespace shop`);
  const deep = master({ ...stuck, "cluster/namespaces/shop/pods.txt": pods("ContainerCreating") });
  expect(await commandOf(deep, bundle("w1"))).toBeUndefined();
});

test.each([
  [{ root: false }, RUN],
  [{ ending: "deadline" }, `${RUN} --deadline 1800`],
])("a run with %j is made again", async (fields, command) => {
  expect(await coverageOf(master({}, fields))).toMatchObject({ hosts: [{ facts: "some" }], collect: { command } });
});

test("a worker's bundle needs a master's", async () => {
  const { hosts, collect } = await coverageOf(bundle("w1"));
  expect([hosts, collect.host, collect.command]).toEqual([[{ name: "w1", facts: "collected" }], undefined, RUN]);
});

test.each(["$(id)", "a;b", "-oProxyCommand=x", "a,b"])("the name %s stays out of the command", async (name) => {
  const { hosts, collect } = await coverageOf(master(withNodes(`${name} NotReady worker`, "w1 NotReady worker")));
  expect(execFileSync("sh", ["-c", `echo ${collect.command}`], { encoding: "utf8" })).toBe(`${collect.command}\n`);
  expect(collect.hosts.filter((host) => host !== "auto")).toEqual(["w1"]);
  expect(collect.hosts.includes("auto")).toBe(hosts.some((host) => host.name === name));
});

test("k3s without etcd lacks neither etcd nor a kubelet's unit", async () => {
  const content = `$ kubectl get nodes\n${nodes().replace("v1.28.2", "v1.28.2+k3s1")}`;
  const { notChecked } = await coverageOf({ name: "paste", content });
  expect(notChecked.map(({ command }) => command).join()).not.toMatch(/etcdctl|-u kubelet/);
  expect(notChecked.at(-1).text).toBe("Hosts: disks, certificates");
});
