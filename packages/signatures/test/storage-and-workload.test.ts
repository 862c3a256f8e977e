import { match } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import { describe, expect, test } from "vitest";

/** Each input is a text, or a text with its hints. */
function findings(...inputs) {
  const documents = inputs.flatMap((input) => parse(...[input].flat()).documents);
  return match(documents, builtinSignatures).findings;
}
const causes = (...inputs) => findings(...inputs).map(({ signature }) => signature);

describe.each([
  ["storage.nfs-client-missing", "mount.nfs", "mount: /mnt/media: unknown filesystem type 'nfs'."],
  ["storage.iscsi-missing", "iscsiadm", "iscsi: failed to sendtargets: executable file not found in $PATH"],
  ["storage.glusterfs-client-missing", "mount.glusterfs", "pulled from the glusterfs log: could not open log file"],
])("%s and the host's programs", (signature, program, words) => {
  const failure = `Mar 04 09:12:01 worker-b kubelet[902]: ${words}\n`;
  const absentOn = (host) => [`program ${program}: absent\n`, { host }];

  test("the program's absence confirms the failure", () => {
    expect(findings(failure, absentOn("worker-b"))).toMatchObject([{ signature, confidence: "confirmed" }]);
  });

  test("its absence on another host does not", () => {
    const [finding] = findings(failure, absentOn("worker-c"));
    expect(finding.signature).toBe(signature);
    expect(finding.confidence).not.toBe("confirmed");
  });

  test("its absence alone is no fault", () => {
    expect(causes(absentOn("worker-b"))).toEqual([]);
  });
});

test.each([
  ["xfs", "nouuid,discard,defaults", "storage.filesystem-corrupt"],
  ["ext4", 'context="system_u:object_r:container_file_t:s0:c1,c2",defaults', "storage.filesystem-corrupt"],
  ["ext4", "nouuid,defaults", "storage.mount-option-invalid"],
  ["xfs", "uid=1000,defaults", "storage.mount-option-invalid"],
])("a bad superblock on %s with %s is %s", (filesystem, options, signature) => {
  const failure = `mount failed: exit status 32 Mounting arguments: -t ${filesystem} -o ${options} /dev/sdc /mnt/ledger Output: mount: wrong fs type, bad option, bad superblock on /dev/sdc`;
  expect(causes(failure)).toEqual([signature]);
});

describe("a claim whose class is not listed", () => {
  const claims = (age) => `NAME     STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
ledger   Pending                                      ssd            ${age}
`;
  const classes = "NAME   PROVISIONER        AGE\nhdd    openebs.io/local   41d\n";

  test("is certain only where the list is whole", () => {
    const whole = findings(claims("25m"), [classes, { command: "kubectl get sc" }]);
    expect(whole).toMatchObject([{ signature: "storage.class-not-found", confidence: "confirmed" }]);
    expect(findings(claims("25m"), classes)).toMatchObject([{ confidence: "possible" }]);
  });

  test("is no fault while it is new, or where no class is shown", () => {
    expect(causes(claims("20s"), classes)).toEqual([]);
    expect(causes(claims("25m"))).toEqual([]);
  });
});

test.each([
  ["08:10:41", []],
  ["09:10:11", ["workload.stuck-terminating"]],
])("a claim deleted at 08:10:11 and still there at %s gives %j", (time, expected) => {
  const metadata = { name: "ledger", deletionTimestamp: "2024-05-06T08:10:11Z", finalizers: ["books.example/cleanup"] };
  const claim = JSON.stringify({ apiVersion: "v1", kind: "PersistentVolumeClaim", metadata });
  expect(causes(claim, `time="2024-05-06T${time}Z" level=info msg="synced"\n`)).toEqual(expected);
});

test("the runtime's nameless echo of one pod's failure does not explain another pod", () => {
  const failure = 'unable to start container process: exec: "ledgerd": executable file not found in $PATH';
  const [first, second] = findings(
    `NAME       READY   STATUS             RESTARTS   AGE   IP          NODE
ledger-0   0/1     CrashLoopBackOff   6          9m    10.42.1.7   worker-b
mailer-0   0/1     CrashLoopBackOff   6          9m    10.42.1.8   worker-b
`,
    `LAST SEEN   TYPE      REASON   OBJECT         MESSAGE\n1m          Warning   Failed   pod/ledger-0   Error: ${failure}\n`,
    `Mar 04 09:12:01 worker-b containerd[610]: ${failure}\n`,
  );
  expect(first).toMatchObject({ signature: "workload.command-not-found", subjects: [{ name: "ledger-0" }] });
  expect(second).toMatchObject({ signature: "workload.crash-loop", subjects: [{ name: "mailer-0" }] });
});

test("a StatefulSet's template for claims is no claim", () => {
  const claim = (metadata) =>
    JSON.stringify(
      {
        apiVersion: "v1",
        kind: "PersistentVolumeClaim",
        metadata,
        spec: { storageClassName: "fast" },
        status: { phase: "Pending" },
      },
      null,
      4,
    );
  const classes =
    "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata:\n  name: fast\nvolumeBindingMode: Immediate\n";
  expect(causes(claim({ name: "data", creationTimestamp: null }), classes)).toEqual([]);
  expect(causes(claim({ name: "data", namespace: "shop" }), classes)).toEqual(["storage.claim-unbound"]);
});

test.each([
  [{ nfs: { server: "files.lan", path: "/db" } }, true],
  [{ persistentVolumeClaim: { claimName: "not-shown" } }, true],
  [{ hostPath: { path: "/srv/db" } }, false],
])("a refused chown on %j is taken for root squash: %s", (source, isBlamed) => {
  const status = { name: "db", ready: false, restartCount: 6, state: { waiting: { reason: "CrashLoopBackOff" } } };
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "db-0", namespace: "books" },
    spec: { containers: [{ name: "db" }], volumes: [{ name: "data", ...source }] },
    status: { phase: "Running", containerStatuses: [status] },
  };
  const log = [
    "chown: changing ownership of '/data/db': Operation not permitted\n",
    { namespace: "books", pod: "db-0" },
  ];
  const [first] = findings(JSON.stringify(pod, null, 2), log);
  expect(first.signature === "storage.nfs-root-squash").toBe(isBlamed);
  expect(first.evidence.map(({ text }) => text).join()).toContain("Operation not permitted");
});
