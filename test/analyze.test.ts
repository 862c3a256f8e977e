import { Ajv } from "ajv";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ksbundle, outline, reportOf, ROOT, scratch, tgzOf } from "./support/cli.ts";
import { SAVED_AS } from "./support/encodings.ts";

const BZIP2 = "BZh91AY&SY\x01\x02\x03\x04";
const VERDICTS = {
  "nfs-helper-missing": [
    "storage.nfs-client-missing worker-2",
    "  workload.pod-stuck catalog-db-1",
    "    workload.unavailable catalog-db",
    "workload.pods-not-created portal",
  ],
  "master-down": ["controlplane.lb-no-backend cluster", "etcd.peer-unreachable 5f3c8a91d04e7b26"],
  "init-stuck": ["workload.init-stuck ks-jenkins-68b5f7d9c4-v9tzk"],
  "longhorn-no-room": [
    "longhorn.replica-unschedulable mysql-6c4d8f7b95-t5g2x",
    "  workload.pod-stuck mysql-6c4d8f7b95-t5g2x",
    "    workload.init-stuck openpitrix-hyperpitrix-deployment-84f7c6d9b5-l6z3r",
    "      workload.init-stuck hyperpitrix-release-app-job-n8v2q",
    "    workload.unavailable mysql",
  ],
};
const HEALTHY = "NAME    READY   STATUS    RESTARTS   AGE\nweb-0   1/1     Running   0          3d\n";
const CRASHING = HEALTHY.replace("1/1     Running  ", "0/1     CrashLoopBackOff  ");

const everyFinding = (findings) => findings.flatMap((finding) => [finding, ...everyFinding(finding.effects)]);
const ids = (findings) => everyFinding(findings).map(({ signature }) => signature);

/** The bundle as somebody would paste it: each command, then its output, amid prose. */
function asPost(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(?:txt|stderr)$/.test(file));
  const parts = files.map((file) => {
    const typed = file.replace(/^.*\/|\.\w+$/g, "").replaceAll("_", " ");
    return `[root@cp-b ~]# ${typed}\n${readFileSync(join(folder, file), "utf8")}`;
  });
  return `集群从昨天起就不正常，输出如下：\n${parts.join("")}请问是什么原因？\n`;
}

describe.each(Object.entries(VERDICTS))("bundles/%s", (name, verdict) => {
  const folder = join(ROOT, "bundles", name);

  test("gives its verdict, cites its own lines, and fits the schema", () => {
    const report = reportOf([folder]);
    expect(outline(report.findings)).toEqual(verdict);
    for (const { file, line, text } of everyFinding(report.findings).flatMap(({ evidence }) => evidence)) {
      expect(readFileSync(join(folder, file), "utf8").split("\n")[line - 1]).toBe(text);
    }
    const validate = new Ajv().compile(JSON.parse(readFileSync(join(ROOT, "dist/report.schema.json"), "utf8")));
    expect(validate(report) ? [] : validate.errors).toEqual([]);
  });

  test("gives the same as a tarball on standard input", () => {
    expect(outline(reportOf(["-"], { input: tgzOf(folder) }).findings)).toEqual(verdict);
  });

  test.each(Object.keys(SAVED_AS))("gives the same as a post without indentation, saved as %s", (form) => {
    const post = asPost(folder).replace(/^ +/gm, "").replace(/ +/g, " ");
    expect(outline(reportOf(["-"], { input: SAVED_AS[form](post) }).findings)).toEqual(verdict);
  });

  test("gives the same with other hosts, addresses and hashes", () => {
    const post = asPost(folder)
      .replaceAll("worker-", "gpu")
      .replaceAll("192.0.2.", "198.51.100.")
      .replace(/(?<=-)[b-z\d]{9,10}(?=-|\s)/g, (hash) => (/\d/.test(hash) ? [...hash].reverse().join("") : hash));
    expect(ids(reportOf(["-"], { input: post }).findings)).toEqual(verdict.map((line) => line.trim().split(" ")[0]));
  });
});

test("commands have the real names filled in", () => {
  const [finding] = reportOf(["bundles/init-stuck"]).findings;
  expect(finding.checks.slice(0, 2).map(({ command, answers }) => command ?? answers[0].command)).toEqual([
    "kubectl -n kubesphere-devops-system logs ks-jenkins-68b5f7d9c4-v9tzk -c copy-default-config --tail=100",
    "kubectl -n kubesphere-devops-system describe endpoints uc-jenkins-update-center",
  ]);
});

describe("exit codes", () => {
  test.each([
    [HEALTHY, [], 0],
    [CRASHING, [], 1],
    [CRASHING, ["--fail-on", "critical"], 1],
    [`${CRASHING}web-1   1/1     Running   0          3d\n`, ["--fail-on", "critical"], 0],
    [CRASHING, ["--fail-on", "never"], 0],
    [CRASHING, ["--ignore", "workload.crash-loop:web-0"], 0],
    [CRASHING, ["--ignore", "workload.crash-loop:web-1"], 1],
    [CRASHING, ["--ignore", "workload.crash-lop"], 2],
    [CRASHING, ["--format", "xml"], 2],
    [CRASHING, ["--max-size", "lots"], 2],
    ["Our cluster is slow today.\n", ["--fail-on", "never"], 3],
  ])("%#", (input, flags, status) => {
    expect(ksbundle(["analyze", "-", ...flags], { input }).status).toBe(status);
  });
});

describe("bad input", () => {
  test("a missing file is one line on standard error", () => {
    expect(ksbundle(["analyze", "no-such.tgz"])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: "ksbundle: no-such.tgz: no such file or directory\n",
    });
  });

  test.each([
    ["an empty file", "", /empty/],
    ["a picture", Buffer.concat([Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), Buffer.alloc(64)]), /PNG/],
    ["prose", "The console does not open.\nCould it be the NFS server, or etcd's quorum?\n", /No command output/],
    ["a failed command", "$ kubectl get pods\n-bash: kubectl: command not found\n", /failed/],
  ])("%s is inconclusive, and says why", (_, input, why) => {
    const { status, stdout, stderr } = ksbundle(["analyze", "-", "--format", "json"], { input });
    expect([status, JSON.parse(stdout).verdict]).toEqual([3, "inconclusive"]);
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringMatching(why)]);
  });

  test.each([
    [CRASHING, "problems"],
    [HEALTHY, "inconclusive"],
  ])("what stands before a cut is analyzed, and never reads as healthy: %#", (table, verdict) => {
    const filler = randomBytes(300_000).toString("hex").replace(/.{80}/g, "$&\n");
    const whole = tgzOf(scratch({ "pods.txt": `${table}\n${filler}` }));
    const report = reportOf(["-"], { input: whole.subarray(0, whole.length / 2) });
    expect([report.verdict, report.coverage.gaps[0].reason]).toEqual([verdict, "truncated"]);
  });

  test("a file that cannot be unpacked may hide a fault, so the rest never reads as healthy or complete", () => {
    const folderWith = (table) => scratch({ "pods.txt": table, "kubelet.log.bz2": BZIP2 });
    const healthy = folderWith(HEALTHY);
    expect(reportOf([healthy])).toMatchObject({
      verdict: "inconclusive",
      coverage: { gaps: [{ reason: "unreadable" }] },
    });
    expect(ksbundle(["parse", healthy]).status).toBe(3);
    expect(ksbundle(["analyze", folderWith(CRASHING)]).stdout).toMatch(/incomplete/i);
  });

  test("nor does its redacted copy, which lacks that file", () => {
    const copy = join(scratch(), "copy.tgz");
    ksbundle(["redact", scratch({ "pods.txt": HEALTHY, "kubelet.log.bz2": BZIP2 }), "--output", copy]);
    expect(reportOf([copy]).coverage.inconclusive).toMatch(/ksbundle-lost-files\.txt: .* are missing/);
  });

  test("such a file hides nothing where it would not have been analyzed", () => {
    const top = "sosreport-cp1-2025-03-05-abcdefg";
    const folder = scratch({
      [`${top}/sos_commands/kubernetes/kubectl_get_pods`]: HEALTHY,
      [`${top}/boot/symvers.bz2`]: BZIP2,
    });
    expect(reportOf([folder]).verdict).toBe("none-found");
  });

  test("--output never overwrites an input", () => {
    const file = join(scratch({ "pods.txt": HEALTHY }), "pods.txt");
    expect(ksbundle(["analyze", file, "--output", file]).status).toBe(2);
    expect(readFileSync(file, "utf8")).toBe(HEALTHY);
  });
});

test("the language follows --lang, else the locale", () => {
  const languageOf = (flags, LC_ALL) => reportOf(["-", ...flags], { input: HEALTHY, env: { LC_ALL } }).language;
  expect([
    languageOf([], "zh_CN.UTF-8"),
    languageOf(["--lang", "en"], "zh_CN.UTF-8"),
    languageOf([], "de_DE.UTF-8"),
  ]).toEqual(["zh", "en", "en"]);
});

test("takes a name that starts with a dash after --", () => {
  const cwd = scratch({ "-x": HEALTHY });
  expect(ksbundle(["analyze", "--", "-x"], { cwd }).status).toBe(0);
});
