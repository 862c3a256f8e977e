import { parse } from "@ksbundle/parser";
import { describe, expect, it } from "vitest";
import { reveal } from "../src/index.ts";
import { rename } from "./rename.ts";

/** `marked` has angle brackets around what must be replaced. The names are learnt from a later file. */
function expectReplaced(marked: string, later = "") {
  const text = marked.replace(/<([\w.-]+)>/g, "$1");
  const { shown, back } = rename([text, later]);
  expect(shown).toBe(marked);
  expect(back).toBe(text);
}

describe("a name of its own", () => {
  const SITE =
    "nodeName: node1\nnodeName: bj-db-02\nnodeName: iZ2zeab3Z\nnamespace: acmepay\nhttps://zeus.lumen.com.cn/";

  it.each([
    "etcd-<node1> <node1>.17a8b admin-<node1>-key.pem node10 node1x",
    "<NODE1> <BJ_DB_02>_PORT <iZ2zeab3Z> <bj.db.02>",
    String.raw`a\n<node1> \"<node1>\" \u003c<node1> \x22<node1> %2F<node1>%3A %252F<node1> C:\<node1>`,
    "\x1b[1;31m<node1>\x1b[0m 节点<node1>异常",
    "my<acmepay>db <acmepay>Service db.<acmepay>.svc.cluster.local",
    "<zeus>.<lumen>.com.cn *.<apps>.<lumen>.com.cn dc=<lumen>,dc=com <zeus>:443",
    "pod-<node1>.<lumen> pod-<node1>.<lume> <node1>.lumens",
    "subject=O = system:nodes, CN = system:node:<node1>\nDNS:<node1>.cluster.local, DNS:lb.kubesphere.local",
    "kube-system cluster.local registry.k8s.io/pause docker.io/library/nginx registry.cn-beijing.aliyuncs.com/a java.net.Socket",
  ])("%j", (marked) => expectReplaced(marked, SITE));

  it.each([
    "[<zhangsan>@<gw7> ~]$ ls /home/<lisi>/.kube",
    "Dec 25 12:21:45 <gw7> sshd[8]: Accepted publickey for <wang.wu> from 127.0.0.1",
    'User "<zhaoliu>" cannot list pods; User "system:serviceaccount:<acmepay>:default", root, kubernetes-admin',
    "kubesphere.io/creator: <zhaoliu>\nmail <sunqi>@<lumen>.com",
    "127.0.0.1 localhost\n127.0.1.1 <gw7>.<lumen>.lan <gw7>",
    "search <bj>.<lumen>.xyz\nthen <db7>.<lumen>.xyz failed",
    'key:"/registry/pods/<acmepay>/web-0" key:"/registry/services/specs/<acmeshop>/web" key:"/registry/minions/<gw7>"',
    "k8s_app_web-0_<acmepay>_0a1b2c3d-1111-2222-3333-444455556666_0",
    "https://<bj01>.kubesphere.local https://registry-1.docker.io/v2/",
    '"reportingInstance": "default-scheduler-<gw7>",\n"holderIdentity": "<gw8>_0a1b2c3d-1111"',
    "etcd --initial-cluster <gw7>=http://127.0.0.1:2380,etcd-<gw8>=https://127.0.0.1:2380",
    "LeaderElection <gw7>_0a1b2c3d-1111-2222-3333-444455556666 became leader",
    "image: <reg01>:5000/app/web:1",
    '"server": "<nasbj07>", "path": "/vol"\n//<winfs03>/share\nserver <ntp01> iburst\nNO_PROXY=localhost,<git02>',
    "NAME   HOSTS\nweb    <kreditwerk>.de",
    '{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "db"}, "spec": {"externalName": "<sparbank>.at"}}',
    '{"apiVersion": "v1", "kind": "Ingress", "metadata": {"name": "db"}, "spec": {"tls": [{"hosts": ["<sparbank>.at"]}]}}',
    '{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "db"}, "spec": {"hostAliases": [{"hostnames": ["<oradb01>"]}]}}',
    'DockerRootDir:/var/lib/docker\nto lookup quince-ca-file from it\n/namespaces/kube-node-lease/quinces?x "pod": pod="runtime/default"',
    "<lumen>.azurecr.io/web https://<lumen>.azurecr.io",
    "http://ks-apiserver/kapis http://redis:6379 containerd://0123456789abcdef0123",
  ])("is learnt from %j", (marked) => expectReplaced(marked));

  it("is replaced behind systemd's escapes, and in arrays of bytes", () => {
    const bytes = [...Buffer.from("\x1b[0mbj-db-02 at 10.1.2.3")];
    const { copies } = rename([
      String.raw`mnt-bj\x2ddb\x2d02.mount`,
      `{"MESSAGE":[${bytes}]}`,
      JSON.stringify({ MESSAGE: bytes }, null, 1),
      SITE,
    ]);
    expect(copies[0]).toMatch(/^mnt-host-\w+\.mount$/);
    for (const copy of copies.slice(1, 3))
      expect(Buffer.from(JSON.parse(copy).MESSAGE).toString()).toMatch(/mhost-\w+ at 240\./);
  });

  it("is not left in certificates or other base64", () => {
    const body = Buffer.concat([Buffer.from("3082030a308201f2", "hex"), Buffer.from("CN=node1 ".repeat(12))]).toString(
      "base64",
    );
    const pem = `-----BEGIN CERTIFICATE-----\n${body.replace(/.{64}/g, "$&\n")}\n-----END CERTIFICATE-----`;
    const forms = [
      pem,
      JSON.stringify(pem),
      encodeURIComponent(pem),
      btoa(pem),
      body,
      btoa("server: https://node1:6443"),
    ];
    for (const copy of rename([...forms, SITE]).copies.slice(0, -1)) {
      expect(copy).toContain("[REDACTED]");
      expect(copy.replace(/CERTIFICATE|REDACTED/g, "")).not.toMatch(/[A-Za-z\d]{8}/);
    }
  });

  it("gets another pseudonym if it is an earlier one", () => {
    const first = rename("nodeName: node1");
    const text = `nodeName: node1\n${first.copy}`;
    const { copy, back } = rename(text, first.map);
    expect([copy.split("\n")[0], new Set(copy.split("\n")).size, back]).toEqual([first.copy, 2, text]);
  });
});

describe("a common word", () => {
  const SITE = "nodeName: master\nnamespace: data\nnamespace: test\nnamespace: local";

  it.each([
    "node-role.kubernetes.io/master: Entering MASTER STATE; master is down; --master=x; role: master",
    '"data": {}, --data-dir=/data/etcd, volume "data", data-mysql-0, configuration test failed, image: test/web:1',
    'Dec 25 12:21:45 <master> kubelet[8]: node "<master>" not found, pod="<test>/web-0" etcd-<master>_kube-system(1)',
    "http://db.<local>.svc.cluster.local:80 https://lb.kubesphere.local:6443",
    "Successfully assigned <data>/db-0 to <master>",
    "https://<master>:6443 db.<data>.svc web-0_<test>(1) /api/v1/namespaces/<data>/pods, kubectl get pods -n <test>",
    "kind: Node\nmetadata:\n  labels:\n    role: master\n  name: <master>",
    "kind: Pod\nmetadata:\n  name: test\n  namespace: <test>\nspec:\n  volumes:\n  - name: data",
    '"argv": ["kubectl", "describe", "pods", "-n", "<data>", "db-0"]',
    '"alsoRunOn": [\n  "<master>"\n], "file": "cluster/describe/<data>/pods.txt"',
  ])("%j", (marked) => expectReplaced(marked, SITE));

  it("is a name only in some cells of a table", () => {
    const nodes = "NAME     STATUS   ROLES    AGE   VERSION\nmaster   Ready    master   9d    v1.21.5";
    const pods = `NAMESPACE   NAME   READY   STATUS    RESTARTS   AGE   IP       NODE
test        test   1/1     Running   0          9d    <none>   master`;
    const [nodeRow, podRow] = [nodes, pods].map((table) => rename(table).shown.split("\n")[1].split(/ +/).join(" "));
    expect([nodeRow, podRow]).toEqual([
      "<master> Ready master 9d v1.21.5",
      "<test> test 1/1 Running 0 9d <none> <master>",
    ]);
  });
});

describe.each(["acmepay", "test"])("the namespace %s is gone where one line alone shows it", (name) => {
  it.each([
    "  Namespace   Name    CPU Requests\n  ---------   ----    ------------\n  ?     web-0   0 (0%)",
    "Subjects:\n  Kind            Name     Namespace\n  ----            ----     ---------\n  ServiceAccount  builder  ?",
    "POD ID          STATE   NAME    NAMESPACE   ATTEMPT\n0a1b2c3d4e5f6   Ready   web-0   ?     0",
    "NAME\tNAMESPACE\tREVISION\nweb \t?  \t1",
    "NAME   STATUS   CLAIM          AGE\npv1    Bound    ?/logs   9d",
    "NAME      SERVICE       AGE\nv1.x.io   ?/api   9d",
    "Claim:           ?/logs",
    "NamespaceSelector: kubernetes.io/metadata.name=?",
    '"Syncing" key="?/web"',
    'Adding new service port "?/web:http"',
    '-A KUBE-SERVICES -m comment --comment "?/web:http cluster IP"',
    'error when evicting pods/"web-0" -n "?"',
    "evicting pod ?/web-0",
    "No resources found in ? namespace.",
    "namespace/? created",
  ])("%j", (text) => expect(rename(text.replace("?", name)).copy).not.toContain(name));
});

it("reveals a pseudonym that a report has shortened", () => {
  const { copy, map } = rename("namespace: acmepay");
  expect(reveal(`${copy.slice(0, -3)}… x509`, map).text).toBe("namespace: acmepay… x509");
});

it("takes no pod or part of an id for a name", () => {
  const pod = "{apiVersion: v1, kind: Pod, metadata: {name: quince-5d7f6c9b8-x2x4z}}".replace(/\w[\w-]*/g, '"$&"');
  const uid = "0a1b2c3d-1111-2222-8f3a-444455556666";
  const text = `/pods/kube-system_quince-0_${uid} pod${uid.replaceAll("-", "_")}.slice quince-5d7f6c9b8-x2x4z_${uid} became leader`;
  expectReplaced(text, pod);
});

it("takes no namespace from the lines after a table, or from a kind", () =>
  expectReplaced("NAMESPACE   NAME\nkube-system   a\n\nquince   b\nkubectl delete pod pod/web-0"));

it("keeps a table's empty cells in their columns", () => {
  const { copy } = rename(`NAMESPACE   NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
qz1         logs   Pending                                      nfs            9d
default     keep   Bound     qz1-pv   1Gi        RWO                           9d`);
  const [head, ...rows] = copy.split("\n");
  expect(rows.map((row) => row.lastIndexOf("9d"))).toEqual([head.lastIndexOf("AGE"), head.lastIndexOf("AGE")]);
  expect(parse(copy).documents[0].objects[0]).toMatchObject({ spec: { storageClassName: "nfs" } });
});
