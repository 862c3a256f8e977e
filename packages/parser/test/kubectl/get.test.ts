import { describe, expect, test } from "vitest";
import { collapsed, content, documentsOf, formatsOf, objectsOf, text } from "./support.ts";

const PODS = text(
  "NAMESPACE   NAME      READY   STATUS     RESTARTS     AGE   IP         NODE     NOMINATED NODE   READINESS GATES",
  "books       index-0   1/1     Running    7 (3m ago)   2d    10.8.0.4   birch    <none>           <none>",
  "books       index-1   0/2     Init:0/1   0            97s   <none>     <none>   <none>           <none>",
);

describe("a table of pods", () => {
  test("gives the API's fields, and beside them what only the table has", () => {
    const [first, second] = objectsOf(PODS);
    expect(first).toMatchObject({
      kind: "Pod",
      startLine: 2,
      metadata: { name: "index-0", namespace: "books" },
      spec: { nodeName: "birch" },
      status: { podIP: "10.8.0.4" },
      printed: { status: "Running", ready: "1/1", restarts: 7, lastRestart: "3m", age: "2d" },
    });
    expect(Object.keys(second)).toEqual(["kind", "startLine", "endLine", "metadata", "printed"]);
  });

  test.each([
    ["single spaces", collapsed],
    ["tabs", (table) => table.replace(/ {2,}/g, "\t")],
    ["rows that no longer line up", (table) => table.replace("NAME  ", "NAME       ")],
    ["blank rows", (table) => table.replaceAll("\n", "\n\n")],
    ["indentation", (table) => table.replace(/^/gm, "    ")],
    ["no header", (table) => table.replace(/.*\n/, "")],
    ["no line ends", (table) => collapsed(table.replaceAll("\n", " "))],
    ["dots between its rows", (table) => table.replace(/\n(?=.*Init)/, "\n...\n")],
    ["a remark after a row", (table) => `${table}   <-- this one`],
    [
      "Markdown's pipes",
      (table) => table.replace(/ {2,}/g, " | ").replace(/.+/g, "| $& |").replace("\n", "\n|---|---|\n"),
    ],
  ])("reads the same with %s", (_name, damage) => {
    expect(objectsOf(damage(PODS)).map(content)).toEqual(objectsOf(PODS).map(content));
  });

  test("takes the namespace from the command, and labels from --show-labels", () => {
    const table = text("NAME READY STATUS RESTARTS AGE LABELS", "index-0 1/1 Running 0 2d app=index,tier=");
    expect(objectsOf(table, { command: "kubectl get po -n books" })[0].metadata).toEqual({
      name: "index-0",
      namespace: "books",
      labels: { app: "index", tier: "" },
    });
  });

  test("ends before prose", () => {
    expect(formatsOf(text(PODS, "only 1/3 pods are running after 5 minutes"))).toEqual(["kubectl-get", "loose"]);
  });

  test("goes on over several documents when it is long", () => {
    const rows = Array.from({ length: 12_000 }, (_, index) => `index-${index} 1/1 2d`);
    const objects = objectsOf(text("NAME READY AGE", ...rows));
    expect(objects.map(({ startLine }) => startLine)).toEqual(rows.map((_, index) => index + 2));
  });
});

describe.each([
  ["aligned", (table) => table],
  ["collapsed", collapsed],
])("a table that is %s", (_name, damage) => {
  test.each([
    [
      "NAME    STATUS                     ROLES    AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE             KERNEL-VERSION   CONTAINER-RUNTIME",
      "birch   Ready,SchedulingDisabled   worker   9d    v1.22.4   10.1.0.7      <none>        Ubuntu 20.04.3 LTS   5.4.0-90         docker://20.10.8",
      {
        kind: "Node",
        spec: { unschedulable: true },
        status: { nodeInfo: { osImage: "Ubuntu 20.04.3 LTS", kernelVersion: "5.4.0-90" } },
      },
    ],
    [
      "NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE",
      "data   Pending                                      slow           4m",
      { kind: "PersistentVolumeClaim", spec: { storageClassName: "slow" }, status: { phase: "Pending" } },
    ],
    [
      "NAME   CAPACITY   ACCESS MODES   RECLAIM POLICY   STATUS   CLAIM        STORAGECLASS   REASON   AGE",
      "pv-7   2Gi        RWX            Retain           Bound    books/data                           4m",
      {
        kind: "PersistentVolume",
        spec: { claimRef: { namespace: "books", name: "data" }, accessModes: ["ReadWriteMany"] },
      },
    ],
    [
      "NAME             PROVISIONER      RECLAIMPOLICY   VOLUMEBINDINGMODE   ALLOWVOLUMEEXPANSION   AGE",
      "slow (default)   disks.test/hdd   Delete          Immediate           false                  9d",
      {
        kind: "StorageClass",
        metadata: { name: "slow" },
        provisioner: "disks.test/hdd",
        printed: { status: "default" },
      },
    ],
    [
      "NAME    TYPE       CLUSTER-IP   EXTERNAL-IP   PORT(S)               AGE   SELECTOR",
      "index   NodePort   10.96.0.9    <none>        80:30080/TCP,53/UDP   9d    app=index",
      {
        kind: "Service",
        spec: {
          selector: { app: "index" },
          ports: [
            { port: 80, nodePort: 30080 },
            { port: 53, protocol: "UDP" },
          ],
        },
      },
    ],
    [
      "NAME    ENDPOINTS   AGE",
      "index               9d",
      { kind: "Endpoints", printed: { columns: { ENDPOINTS: "" } } },
    ],
    [
      "NAME     COMPLETIONS   DURATION   AGE",
      "import   2/5                      9d",
      { kind: "Job", spec: { completions: 5 }, status: { succeeded: 2 }, printed: { age: "9d" } },
    ],
    [
      "NAME      SERVICE       AVAILABLE                  AGE",
      "v1.shop   books/index   False (MissingEndpoints)   9d",
      { kind: "APIService", printed: { columns: { AVAILABLE: "False (MissingEndpoints)" } } },
    ],
    ["NAME    STATUS        AGE", "books   Terminating   9d", { kind: "Namespace", status: { phase: "Terminating" } }],
    [
      "NAME   DATA ENGINE   STATE      ROBUSTNESS   SCHEDULED   SIZE   NODE   AGE",
      "v-1    v1            detached   faulted                  2048          9d",
      {
        kind: "Volume",
        status: { state: "detached", robustness: "faulted" },
        printed: { columns: { ROBUSTNESS: "faulted", SCHEDULED: "", SIZE: "2048", NODE: "" } },
      },
    ],
    [
      "LAST SEEN         TYPE      REASON    OBJECT        MESSAGE",
      "5m (x3 over 9m)   Warning   BackOff   Pod/index-0   Back-off restarting failed container",
      {
        kind: "Event",
        count: 3,
        involvedObject: { kind: "Pod", name: "index-0" },
        printed: { lastSeen: "5m", firstSeen: "9m" },
      },
    ],
    [
      "LAST SEEN   TYPE     REASON   OBJECT        SUBOBJECT   SOURCE           MESSAGE          FIRST SEEN   COUNT   NAME",
      "5m          Normal   Pulled   pod/index-0               kubelet, birch   pulled in 2s     9m           3       index-0.17a",
      {
        message: "pulled in 2s",
        count: 3,
        source: { component: "kubelet", host: "birch" },
        metadata: { name: "index-0.17a" },
      },
    ],
  ])("%s", (header, row, expected) => {
    expect(objectsOf(damage(text(header, row)))).toMatchObject([expected]);
  });
});

test("tables in a row are told apart, and a zero that the API omits is only printed", () => {
  const objects = objectsOf(
    text(
      "NAME READY UP-TO-DATE AVAILABLE AGE",
      "deployment.apps/index 0/3 0 0 2d",
      "NAME DESIRED CURRENT READY AGE",
      "replicaset.apps/index-5c7d 3 0 0 2d",
      "statefulset.apps/shelf 1/3 2d",
    ),
  );
  expect(objects.map(({ kind, spec, status }) => [kind, spec, status])).toEqual([
    ["Deployment", { replicas: 3 }, undefined],
    ["ReplicaSet", { replicas: 3 }, { replicas: 0 }],
    ["StatefulSet", { replicas: 3 }, { readyReplicas: 1 }],
  ]);
  expect(objects[0].printed.columns).toMatchObject({ READY: "0/3", AVAILABLE: "0" });
});

test.each(["\n", " "])("events need no header, with %j between them", (separator) => {
  const rows = ["4m Warning Failed pod/index-0 Error: ErrImagePull", "3m Normal BackOff pod/index-0 Back-off"];
  expect(objectsOf(rows.join(separator)).map(({ message }) => message)).toEqual(["Error: ErrImagePull", "Back-off"]);
});

test("a table of an unknown kind keeps its cells", () => {
  const table = text("NAME   STATE      LAST BACKUP   AGE", "v-1    not used                 9d");
  expect(documentsOf(table)).toMatchObject([
    {
      format: "table",
      rows: [{ startLine: 2, cells: { NAME: "v-1", STATE: "not used", "LAST BACKUP": "", AGE: "9d" } }],
    },
  ]);
});

test.each([
  text(
    "CONTAINER ID   IMAGE   COMMAND   CREATED   STATUS   PORTS   NAMES",
    '3f2a9c1d7e10   shelf   "run"   2d ago   Up 2d      shelf',
  ),
  text("Filesystem Size Used Avail Use% Mounted on", "/dev/sda1 40G 12G 28G 30% /"),
  "birch NotReady after 5m",
  "waited 1/3 5m",
])("is no table of kubectl's: %s", (input) => {
  expect(formatsOf(input).filter((format) => format === "kubectl-get" || format === "table")).toEqual([]);
});
