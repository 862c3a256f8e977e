/** What a made-up kubectl prints. */

export const lines = (...each) => each.join("\n");
export const fails = (message, code = 1) => ({ run: `echo '${message}' >&2; exit ${code}` });
export const HANGS = { run: "sleep 3000" };

export const list = (items) => JSON.stringify({ apiVersion: "v1", items, kind: "List" }, null, 4);

export function pod(namespace, name, { status = "Running", node = "node1", restarts = 0, init, spec = {} } = {}) {
  const hasStarted = !/^(Init|ContainerCreating)/.test(status);
  const containerStatus = (container, started) => ({
    ...(started && { containerID: "docker://0a1b" }),
    name: container,
    restartCount: restarts,
  });
  return {
    row: `${namespace}   ${name}   ${status === "Running" ? 1 : 0}/1   ${status}   ${restarts ? `${restarts} (3h ago)` : 0}   9d   10.233.0.9   ${node}`,
    object: {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name, namespace },
      spec,
      status: {
        containerStatuses: [containerStatus("main", hasStarted)],
        ...(init && { initContainerStatuses: [containerStatus(init, true)] }),
      },
    },
  };
}

export function cluster(pods, answers = {}) {
  const usual = {
    "version*": lines("Client Version: v1.21.5", "Server Version: v1.21.5"),
    "get nodes*wide*": lines(
      "NAME      STATUS     ROLES    AGE   VERSION   INTERNAL-IP",
      "master1   Ready      master   9d    v1.21.5   10.0.0.11",
      "node1     Ready      worker   9d    v1.21.5   10.0.0.21",
    ),
    "get pods*wide*": lines(
      "NAMESPACE   NAME   READY   STATUS   RESTARTS   AGE   IP   NODE",
      ...pods.map(({ row }) => row),
    ),
    "get pods --all-namespaces*json*": list(pods.map(({ object }) => object)),
    "get pods -n*json*": list(pods.filter(({ row }) => !row.includes("Running")).map(({ object }) => object)),
    "describe *": "Name: something",
    "logs *": "2025-03-05T01:00:00.1Z starting",
  };
  return { ...answers, ...usual, ...answers };
}

export function makeMaster(site) {
  site.file("/etc/kubernetes/admin.conf", lines("clusters:", "- cluster:", "    server: https://lb.example:6443"));
  site.file(
    "/etc/kubernetes/manifests/kube-apiserver.yaml",
    lines("    - --advertise-address=10.0.0.11", "    - --etcd-servers=https://10.0.0.11:2379,https://10.0.0.12:2379"),
  );
}
