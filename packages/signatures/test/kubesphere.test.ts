import { match } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import { expect, test } from "vitest";

const analyze = (text) => match(parse(text).documents, builtinSignatures);
const idsOf = (findings) => findings.map(({ signature }) => signature);
const chainOf = (finding) => [finding.signature, ...finding.effects.flatMap(chainOf)];

test.each([
  ["storage.no-storage-class", "Default StorageClass was not found !"],
  ["kubesphere.user-webhook-failing", "failed calling webhook users.iam.kubesphere.io: no endpoints available"],
])("a later successful run ends %s in a failed task", (cause, message) => {
  const failure = `TASK [ks-core : Creating] ****\nfatal: [localhost]: FAILED! => {"msg": "${message}"}\n`;
  expect(idsOf(analyze(failure).findings)).toEqual([cause]);
  expect(analyze(`${failure}###      Welcome to KubeSphere!      ###\n`).findings).toEqual([]);
  expect(idsOf(analyze(`###      Welcome to KubeSphere!      ###\n${failure}`).findings)).toEqual([cause]);
});

test("a claim that keeps Redis down explains its clients' errors", () => {
  const { findings } = analyze(`$ kubectl -n kubesphere-system get pods
NAME                           READY   STATUS             RESTARTS   AGE
ks-apiserver-6d4b7c9f5-q8x2m   0/1     CrashLoopBackOff   9          41m
ks-console-7d4b7c9f5-z8x2m     1/1     Running            0          41m
redis-5c4b7c9f5-w7k2p          0/1     Pending            0          41m
$ kubectl -n kubesphere-system get events
LAST SEEN   TYPE      REASON             OBJECT                      MESSAGE
9s          Warning   FailedScheduling   pod/redis-5c4b7c9f5-w7k2p   0/3 nodes are available: 3 node(s) had volume node affinity conflict.
$ kubectl -n kubesphere-system logs ks-apiserver-6d4b7c9f5-q8x2m
E0506 11:12:46.100200       1 run.go:74] failed to connect to redis service, please check redis status, error: EOF
$ kubectl -n kubesphere-system logs ks-console-7d4b7c9f5-z8x2m
FetchError: request to http://ks-apiserver/oauth/token failed, reason: connect ECONNREFUSED 10.233.40.7:80
`);
  expect(idsOf(findings)).toEqual(["storage.volume-node-affinity"]);
  expect(chainOf(findings[0])).toEqual(
    expect.arrayContaining(["kubesphere.redis-unavailable", "kubesphere.console-cannot-reach-apiserver"]),
  );
});

test.each([
  ["v3.4.1", "v1.28.8", "none"],
  ["v3.4.1", "v1.26.5", "KubeKey (1.21-1.26), kubesphere.io (1.20-1.26)"],
  ["v3.4.1", "v1.23.17", undefined],
  ["v4.2.0", "v1.33.1", undefined],
])("KubeSphere %s on Kubernetes %s notes its support: %s", (kubesphere, kubernetes, sources) => {
  const { findings, notes } = analyze(`$ kubectl get nodes
NAME       STATUS   ROLES           AGE   VERSION
plant-m1   Ready    control-plane   41d   ${kubernetes}
$ kubectl -n kubesphere-system get deployments -o wide
NAME           READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS     IMAGES                           SELECTOR
ks-apiserver   1/1     1            1           41d   ks-apiserver   kubesphere/ks-apiserver:${kubesphere}   app=ks-apiserver
`);
  const note = notes.find(({ signature }) => signature === "kubesphere.version-not-documented");
  expect(findings).toEqual([]);
  expect(note?.text).toEqual(sources && expect.stringContaining(`support this pair: ${sources}.`));
});
