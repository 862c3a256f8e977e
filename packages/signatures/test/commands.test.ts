import { fillCheck, fillFix, riskOf, SET_BY_SHELL } from "@ksbundle/matcher";
import { builtinSignatures } from "@ksbundle/signatures";
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { riskIn, RISKS } from "./risk.ts";

const NEEDS_INTERNET = /https?:\/\/[\w.-]*(?:github|docker\.io|k8s\.io|googleapis)/;
// A word in capitals that is no variable, no setting's name and none of the words that programs spell so.
const BARE_BLANK = /(?<![\w$%{-])(?!(?:ALL|DNS|ACCEPT|INPUT|FORWARD|CORRUPT|NOSPACE)\b)[A-Z][A-Z_]{2,}(?![\w=])/;
const HOSTS_ETCD = /systemctl .*\betcd\b|(?<!! -e )\/var\/lib\/etcd|\{\{etcdDataDir|manifests\/etcd\.yaml/;

const withoutQuoted = (command) => command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/g, "");

test.each([
  ["systemctl status etcd | grep -i 'stop|restart|kill'", undefined],
  ["systemctl reset-failed docker && systemctl start docker", undefined],
  ["xfs_repair -n /dev/sdb", undefined],
  ["systemctl restart kubelet", "disrupts"],
  ["kubectl -n shop delete pod web-0", "disrupts"],
  ["kubectl drain node1 --ignore-daemonsets", "disrupts"],
  ["etcdctl member add m2 --peer-urls https://10.0.0.2:2380", "disrupts"],
  ["helm -n shop rollback web 3", "disrupts"],
  ["kubectl -n shop edit deployment/web", "disrupts"],
  ["kubectl taint nodes --all node-role.kubernetes.io/master-", "disrupts"],
  ["mv /etc/kubernetes/manifests /root", "disrupts"],
  ["kubectl -n shop delete pvc data", "loses-data"],
  ["kubectl delete {{objectKind}} {{object}}", "loses-data"],
  ["kubeadm reset", "loses-data"],
  ["e2fsck -f /dev/sdb", "loses-data"],
])("the risk of %s is %s", (command, risk) => {
  expect(riskIn(command)).toBe(risk);
});

describe.each(builtinSignatures.map((signature) => [signature.id, signature]))("%s", (_, signature) => {
  const [checks, fixes] = [signature.checks, signature.fixes].map((steps = []) => steps.filter((step) => step.command));
  const risky = fixes.filter(riskOf);
  const expectNone = (steps, isWrong) => expect(steps.filter(isWrong).map(({ command }) => command)).toEqual([]);

  test("every command is one line that a shell can parse, and needs no internet", () => {
    const lines = [
      ...checks.map(({ command }) => fillCheck(command, {})),
      ...fixes.map(({ command }) => fillFix(command, {})),
    ];
    expect(lines.filter((line) => line.includes("\n") || NEEDS_INTERNET.test(line))).toEqual([]);
    expect(spawnSync("bash", ["-n"], { input: lines.join("\n"), encoding: "utf8" }).stderr).toBe("");
  });

  test("no check has a risk, and each fix is marked with the one that its command has", () => {
    expectNone(checks, (step) => riskIn(step.command) ?? riskOf(step));
    const all = (signature.fixes ?? []).map((step) => ({
      ...step,
      command: step.command ?? (step.text.en.match(/`[^`]+`/g) ?? []).join(" "),
    }));
    expectNone(all, ({ command, risk }) => RISKS.indexOf(risk) < RISKS.indexOf(riskIn(command)));
    expectNone(all, ({ destructive, risk }) => destructive && !risk);
  });

  test("a blank in a fix stops the shell", () => {
    expectNone(fixes, ({ command }) => BARE_BLANK.test(command.replace(/\$\{\w+:\?\}|\{\{\w+\}\}/g, "")));
    expectNone(fixes, ({ command }) =>
      [...command.matchAll(/\$\{(\w+):\?/g)].some(([, name]) => SET_BY_SHELL.test(name)),
    );
    expectNone(fixes, ({ command }) =>
      /\$\{\w+:\?/.test(
        command
          .match(/"(?:\\.|[^"\\])*"|'[^']*'/g)
          ?.filter((text) => text[0] === "'")
          .join(),
      ),
    );
  });

  test("a risky command has no default for its target but the host's own setting, and goes on only while each part succeeds", () => {
    expectNone(risky, ({ command }) => /\{\{\w+\|(?!"?\$)/.test(command));
    expectNone(risky, ({ command }) => /;(?! (?:do|done|then|fi)\b)|\|\|/.test(withoutQuoted(command)));
  });

  test("a risky command has the conditions of its kind", () => {
    expectNone(risky, ({ command, when }) => HOSTS_ETCD.test(command) && !when?.etcd && !when?.etcdSetup);
    expectNone(risky, ({ command, when }) => command.includes("kubeadm reset") && when?.role !== "worker");
    expectNone(
      risky,
      ({ command, when }) => /delete (?:pvc|persistentvolumeclaim)/.test(command) && when?.claimPhase !== "Pending",
    );
    expectNone(
      risky,
      ({ command, when = {} }) => /delete \{\{/.test(command) && !(/delete \{\{(\w+)/.exec(command)[1] in when),
    );
    expectNone(
      risky,
      ({ command, when }) => /(?:delete|annotate) \{\{objectKind/.test(command) && when?.standing !== "application",
    );
    expectNone(
      risky,
      ({ command, when }) => /systemctl (?:reboot|\S*restart docker)/.test(command) && when?.etcdOnHost !== "none",
    );
    expectNone(risky, ({ command }) => command.includes("kubeadm reset") && !command.includes("! -e /etc/etcd.env"));
    expectNone(risky, ({ command, unless }) => command.includes("restart containerd") && !unless?.installer);
    expectNone(
      risky,
      ({ command, when }) => /certs renew|init phase certs/.test(command) && when?.peer !== "control-plane",
    );
    expectNone(fixes, ({ command }) => /delete (?:ns|namespace|crd|customresourcedefinition)/i.test(command));
    expectNone(fixes, ({ command }) => /\b(?:e2fsck|fsck\S*) -\w*y/.test(command));
  });

  test("an object that no controller makes again is saved before it is deleted", () => {
    const deleting = risky.filter(({ command }) => /kubectl .*\bdelete (?!pods?\b)/.test(command));
    expectNone(deleting, ({ command }) => !/-o yaml > \S+ && .*\bdelete\b/.test(command));
  });
});
