import { expect, test } from "vitest";
import { cluster, fails, lines, list, pod } from "./cluster.ts";
import { createSite } from "./site.ts";

const logsOf = (files) =>
  Object.keys(files)
    .filter((file) => /^(cluster|host)\/logs.*log$/.test(file))
    .sort();

test("a namespace is gathered in depth, even by a kubeconfig that may list nothing else", async () => {
  const site = createSite();
  const spec = { containers: [{ env: [{ name: "PIN", value: "planted-plum" }] }] };
  const pods = [pod("shop", "till-1", { spec }), pod("shop", "report-1", { status: "Completed" })];
  site.answers(
    "kubectl",
    cluster([], {
      "get pods -n shop -o wide*": lines("NAME READY", ...pods.map(({ row }) => row.replace(/^shop +/, ""))),
      "get pods -n shop -o json*": list(pods.map(({ object }) => object)),
      "get deployments -n shop -o wide*": lines("NAME READY", "till 1/1"),
      "get nodes*wide*": fails("Error from server (Forbidden): no"),
      "get pods*wide*": fails("Error from server (Forbidden): no"),
      "get *--all-namespaces*": fails("Error from server (Forbidden): no"),
    }),
  );
  const { files } = await site.collect("--namespace", "shop");

  expect(logsOf(files)).toEqual(["cluster/logs/shop/report-1/main.log", "cluster/logs/shop/till-1/main.log"]);
  expect(site.calls().flatMap((call) => /^kubectl describe (.*?) --/.exec(call)?.[1] ?? [])).toEqual([
    "pods -n shop report-1 till-1",
    "deployments -n shop till",
  ]);
  expect(files["cluster/namespaces/shop/pods.json"]).toContain('"value": "[REDACTED]"');
  expect(site.calls().filter((call) => /secret|configmaps.*json/.test(call))).toEqual([]);
});

test("the system's stray pods are read, a log that the API lacks is read on the host, and its errors are kept", async () => {
  const site = createSite();
  const pods = [
    pod("default", "nfs-client-provisioner-7d-x"),
    pod("default", "user-provisioner-7d-x"),
    pod("kube-system", "csi-nfs-node-x"),
    pod("kube-system", "metrics-server-7d-x"),
    pod("extension-devops", "agent-x", { status: "Error" }),
    pod("shop", "till-x", { status: "Error" }),
  ];
  site.file("/var/log/pods/kube-system_metrics-server-7d-x_0a/main/0.log", "from the host\n");
  site.file("/var/log/pods/kube-system_csi-nfs-node-x_0a/main/0.log", "the API has it\n");
  site.answers(
    "kubectl",
    cluster(pods, {
      "logs metrics*": fails(
        "Error from server (NotFound): the server could not find the requested resource ( pods/log m)",
      ),
      "get namespaces*wide*": "shop   Active",
      "get events*": fails(`error: the server does not have a resource type "events"`),
      "get podsecurity*": fails(`error: the server does not have a resource type "podsecuritypolicies"`),
      "get certificatesigning*": lines("NAME CONDITION", "csr-a Approved,Issued", "csr-b Pending"),
    }),
  );
  const { files, commands, said } = await site.start(["--namespace=shoq"], { env: { LANG: "zh_CN.UTF-8" } }).result;

  expect(logsOf(files)).toEqual([
    "cluster/logs/default/nfs-client-provisioner-7d-x/main.log",
    "cluster/logs/extension-devops/agent-x/main.log",
    "cluster/logs/kube-system/csi-nfs-node-x/main.log",
    "host/logs/kube-system/metrics-server-7d-x/main.log",
  ]);
  expect(files["cluster/logs/kube-system/metrics-server-7d-x/main.log.stderr"]).toContain("pods/log");
  expect(commands["cluster/get/events.txt"].state).toBe("failed");
  expect(commands["cluster/get/podsecuritypolicies.txt"].state).toBe("absent");
  expect(files["cluster/get/pending-csr.txt"]).toBe("NAME CONDITION\ncsr-b Pending\n");
  expect(site.calls().filter((call) => /^kubectl (describe nodes|(?!.*--request-timeout))/.test(call))).toEqual([]);
  expect(said).toContain("集群中没有命名空间 shoq");
  expect(said).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/);
});
