/** Reports written by hand, so that a change to a signature does not change what these tests see. */

export const evidence = (file, line, text, words?) => ({
  input: "/srv/cases/site.tgz",
  file,
  line,
  text,
  words,
  context: { before: ["the line above"], after: ["the line below"] },
});

export const pod = (name, namespace = "library") => ({ kind: "Pod", namespace, name });

export const finding = (fields = {}) => ({
  signature: "workload.pod-stuck",
  severity: "warning",
  confidence: "possible",
  symptomOnly: false,
  title: "Pods cannot start",
  cause: "The pod waits for a volume.",
  subjects: [pod("catalog-0")],
  evidence: [evidence("pods.txt", 4, "library   catalog-0   0/1     ContainerCreating   0    3h", "ContainerCreating")],
  checks: [],
  fixes: [],
  effects: [],
  ...fields,
});

export const report = ({ coverage = {}, ...fields } = {}) => ({
  schemaVersion: 1,
  language: "en",
  verdict: fields.findings?.length ? "problems" : "none-found",
  findings: [],
  resolved: [],
  ignored: [],
  notes: [],
  cluster: { versions: {}, nodes: [], etcdMembers: [], counts: {} },
  timeline: [],
  ...fields,
  coverage: {
    inputs: [{ name: "/srv/cases/site.tgz", files: 12 }],
    formats: { "kubectl-get": 40, log: 1200, loose: 3 },
    gaps: [],
    failedCommands: [],
    notChecked: [],
    unrecognisedErrors: [],
    ...coverage,
  },
});

export const moment = (time, host, fields = {}) => ({
  time,
  host,
  input: "/srv/cases/site.tgz",
  file: "kubelet.log",
  line: 7,
  text: "something happened",
  ...fields,
});

/** A report with every part filled. */
export function fullReport(language = "en") {
  const say = (en, zh) => (language === "zh" ? zh : en);
  const lookAtDisk = say("See how full the disk is.", "查看磁盘用量。");
  const stuck = finding({
    title: say("Pods cannot start", "Pod 无法启动"),
    symptomOnly: true,
    checks: [{ text: say("Read the events.", "查看事件。"), command: "kubectl -n library describe pod catalog-0" }],
    effects: [
      finding({
        signature: "workload.unavailable",
        title: say("Workloads lack ready pods", "工作负载缺少就绪的 Pod"),
        subjects: [{ kind: "StatefulSet", namespace: "library", name: "catalog" }],
        evidence: [evidence("workloads.txt", 2, "library   catalog   0/2   3h", "0/2")],
      }),
    ],
  });
  const diskFull = finding({
    signature: "node.disk-full",
    severity: "critical",
    confidence: "confirmed",
    title: say("A node's disk is full", "节点磁盘已满"),
    cause: say(
      "The file system under /var/lib/kubelet has no room left, so the kubelet cannot prepare volumes for the pods that are placed on it.",
      "/var/lib/kubelet 所在的文件系统已没有剩余空间， 因此 kubelet 无法为调度到该节点的 Pod 准备存储卷（包括 `emptyDir`），新的 Pod 都会卡住。",
    ),
    subjects: ["elm", "oak"].map((name) => ({ kind: "Node", name })),
    count: 1204,
    firstSeen: "2031-05-06T07:08:09.123Z",
    lastSeen: "2031-05-06T10:11:12Z",
    evidence: [
      evidence(
        "hosts/elm/kubelet.log",
        812,
        `May 06 07:08:09 elm kubelet[901]: E0506 07:08:09.123456 901 volumes.go:12] ${"while preparing a volume, ".repeat(8)}mkdir /var/lib/kubelet/pods: no space left on device`,
        "no space left on device",
      ),
      evidence("hosts/oak/df.txt", 3, "/dev/vda1        40G   40G     0 100% /", "100%"),
    ],
    checks: ["elm", "oak"].map((host) => ({ text: lookAtDisk, command: "df -h /var/lib/kubelet", host })),
    fixes: [
      { text: say("Enlarge the disk.", "扩容磁盘。"), destructive: false },
      {
        text: say("Or drop old logs.", "或清理旧日志。"),
        command: "journalctl --vacuum-size=200M",
        host: "elm",
        destructive: true,
      },
    ],
    effects: [stuck, finding({ signature: "node.evictions", title: say("Pods are evicted", "Pod 被驱逐") })],
  });
  const crashing = finding({
    signature: "workload.crash-loop",
    symptomOnly: true,
    title: say("Containers keep exiting", "容器反复退出"),
    cause: say("Their logs say why.", "原因见容器日志。"),
    subjects: [pod("desk-0"), pod("desk-1")],
    evidence: [evidence("pods.txt", 9, "library   desk-0   0/1   CrashLoopBackOff   41   3h", "CrashLoopBackOff")],
    checks: ["desk-0", "desk-1"].map((name) => ({
      text: say("Read the last run's log.", "查看上次运行的日志。"),
      command: `kubectl -n library logs ${name} --previous`,
    })),
  });
  const elected = finding({
    signature: "etcd.leader-changed",
    title: say("etcd changed its leader", "etcd 更换了 leader"),
    subjects: [{ kind: "EtcdMember", name: "5e1f" }],
    firstSeen: "--05-05T23:59:00",
    evidence: [evidence("hosts/elm/etcd.log", 5, "5e1f lost leader 77ab", "lost leader")],
  });
  return report({
    language,
    ksbundleVersion: "9.8.7",
    collectedAt: "2031-05-06T10:15:00Z",
    findings: [diskFull, crashing],
    resolved: [elected],
    ignored: [finding({ title: say("A Job failed", "Job 失败"), signature: "workload.job-failed", evidence: [] })],
    notes: [
      {
        signature: "version.untested",
        title: say("Untested versions", "版本组合未经测试"),
        text: say("No fault.", "这不是故障。"),
        evidence: [],
      },
    ],
    cluster: {
      id: "0c1d2e3f",
      versions: { kubernetes: "v1.28.2", kubectl: "v1.28.2", etcd: "3.5.9", runtime: "containerd://1.7.2" },
      nodes: [
        { name: "elm", ready: true, roles: ["control-plane"], version: "v1.28.2" },
        { name: "oak", ready: false, version: "v1.28.2" },
      ],
      etcdMembers: [{ id: "5e1f", name: "elm", endpoint: "https://192.0.2.1:2379", leader: true, answers: true }],
      counts: { Node: 2, Pod: 31, Service: 4 },
    },
    timeline: [
      moment("2031-05-05T23:59:00Z", "elm", { signature: "etcd.leader-changed", assumed: ["year"] }),
      moment("2031-05-06T07:08:09Z", "oak", { signature: "node.disk-full" }),
      moment("2031-05-06T10:11:12Z", undefined, { subject: pod("desk-0") }),
    ],
    coverage: {
      gaps: [{ input: "/srv/cases/site.tgz", file: "screen.png", reason: "binary", detail: "it is a picture" }],
      failedCommands: [
        { command: "crictl ps", host: "oak", evidence: evidence("crictl.stderr", 1, "crictl: not found") },
      ],
      notChecked: [{ area: "events", text: say("Events", "事件"), command: "kubectl get events -A" }],
      hosts: [
        { name: "elm", facts: "collected" },
        { name: "oak", facts: "none" },
        { name: "yew", facts: "none", ssh: "silent" },
        { name: "ash", facts: "none", ssh: "no-sudo" },
      ],
      collect: {
        command: "sudo sh ksbundle-collect.sh --hosts oak",
        host: "elm",
        hosts: ["oak"],
        namespaces: [],
        appLogs: false,
      },
      unrecognisedErrors: [{ template: "odd <*>", count: 7, evidence: evidence("app.log", 3, "ERROR odd 17") }],
    },
  });
}
