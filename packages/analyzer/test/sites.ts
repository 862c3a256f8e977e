// Small inputs, as a site would paste or collect them.

export const table = (command, header, rows) => {
  const cells = [header, ...rows].map((row) => row.split(" "));
  return `$ ${command}\n${cells
    .map((row) =>
      row
        .map((cell) => cell.padEnd(30))
        .join("")
        .trimEnd(),
    )
    .join("\n")}\n`;
};

/** Rows as `NAMESPACE NAME STATUS`. */
export function pods(rows, command = "kubectl get pods -A") {
  const full = rows.map((row) => {
    const [namespace, name, status] = row.split(" ");
    return `${namespace} ${name} ${status === "Running" ? "1/1" : "0/1"} ${status} ${status === "CrashLoopBackOff" ? 9 : 0} 3h`;
  });
  return table(command, "NAMESPACE NAME READY STATUS RESTARTS AGE", full);
}

export const list = (items) => JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2);

export function deployment(name, { image = "shop/web:1", env = [], replicas = 1 } = {}) {
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name, namespace: "shop" },
    spec: { replicas, template: { spec: { containers: [{ name: "app", image, env }] } } },
    status: { replicas, readyReplicas: replicas },
  };
}

export const FULL_DISK = "Filesystem Size Used Avail Use% Mounted on\n/dev/sda1 50G 50G 0 100% /\n";
export const ROOMY_DISK = "Filesystem Size Used Avail Use% Mounted on\n/dev/sda1 50G 10G 40G 20% /\n";

/** The files of one host's bundle. `site` is a digit that tells clusters apart, though their hosts are called alike. */
export function bundleFiles({ host = "master1", at = "09:00", site = 1, api = true, hasCa = true, files = {} }) {
  const commands = ["nodes", "pods", "events"].map((name) => ({ file: `cluster/get/${name}.txt`, state: "empty" }));
  const manifest = { formatVersion: 1, collector: "ksbundle-collect", host, collectedAt: `2025-03-05T${at}:00+08:00` };
  const ca = `file=/etc/kubernetes/pki/ca.crt\nsubject=CN = kubernetes\nissuer=CN = kubernetes\nnotBefore=Jan  5 11:43:0${site} 2025 GMT\nnotAfter=Jan  3 11:43:0${site} 2035 GMT\n`;
  const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: "kube-system", uid: `uid-${site}` } };
  const all = {
    "manifest.json": JSON.stringify({ ...manifest, api: api ? "configured" : "none", commands: api ? commands : [] }),
    "host/files/etc/hosts": "127.0.0.1 localhost\n10.0.0.11 master1\n10.0.0.21 node1\n10.0.0.100 lb.kubesphere.local\n",
    ...(hasCa && { "host/certificates.txt": ca }),
    ...(api && { "cluster/get/namespaces.json": list([namespace]) }),
    ...files,
  };
  const top = `ksbundle-${host}-20250305-${at.replace(":", "")}00`;
  return Object.fromEntries(Object.entries(all).map(([path, text]) => [`${top}/${path}`, text]));
}

async function* once(text) {
  yield new TextEncoder().encode(text);
}

/** A paste, or a folder of files. */
export function inputOf(content, name = "input") {
  if (typeof content === "string") return { name, bytes: once(content) };
  async function* files() {
    for (const [name, text] of Object.entries(content))
      yield { name, size: Buffer.byteLength(text), bytes: once(text) };
  }
  return { name, files: files() };
}
