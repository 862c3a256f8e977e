import { describe, expect, it } from "vitest";
import { read, readOne } from "./read.ts";

describe("Ansible", () => {
  const result = { cmd: "helm install shop\n", msg: "non-zero return code", rc: 1, stderr: 'Error: "shop" timed out' };
  const failure = { host: "localhost", command: "helm install shop", message: 'Error: "shop" timed out' };
  const fatal = (indent = 0) => `fatal: [localhost]: FAILED! => ${JSON.stringify(result, null, indent)}`;
  const run = `TASK [shop : Look] *****
${fatal()}
...ignoring
TASK [shop : Install] *****
FAILED - RETRYING: Install (2 retries left).
FAILED - RETRYING: Install (1 retries left).
${fatal(4)}
PLAY RECAP *****
localhost   : ok=3    changed=1    unreachable=0    failed=1`;

  it.each([
    ["alone", run, {}],
    ["behind timestamps", run.replace(/^/gm, "2022-05-03T09:08:07.123456789Z "), {}],
    ["in a pod's log", run.replace(/^/gm, "2022-05-03T09:08:07.123456789Z "), { pod: "ks-installer-0" }],
  ])("reads a run %s", (_name, text, hints) => {
    expect(readOne(text, hints)).toMatchObject({
      failures: [
        { ...failure, task: "shop : Look", ignored: true },
        { ...failure, task: "shop : Install", ignored: false, startLine: 7, endLine: 12 },
      ],
      retries: [{ task: "Install", left: 1 }],
      recap: [{ host: "localhost", failed: 1, unreachable: 0 }],
    });
  });

  it("reads a lone line that was cut short", () => {
    expect(readOne(fatal().slice(0, -6)).failures).toMatchObject([{ message: 'Error: "shop" timed' }]);
  });

  it("finds the `...ignoring` below a result that a terminal wrapped", () => {
    const wrapped = fatal().replace("timed", "ti\nmed");
    expect(readOne(`${wrapped}\n...ignoring`).failures).toMatchObject([{ ...failure, ignored: true }]);
  });

  it("ignores every failed item of a loop", () => {
    const item = (name) => `failed: [localhost] (item=${name}) => {"msg": "no ${name}"}`;
    expect(readOne(`TASK [loop] ***\n${item("a")}\n${item("b")}\n...ignoring`).failures).toMatchObject([
      { message: "no a", ignored: true },
      { message: "no b", ignored: true },
    ]);
  });

  it("reads the installer's report of a failed component", () => {
    const report = { event_data: { host: "localhost", res: result, task: "Install" }, stdout: fatal() };
    const text = `Task 'monitoring' failed:\n*****\n${JSON.stringify(report, null, 2)}\n*****`;
    expect(readOne(text).failures).toMatchObject([{ ...failure, task: "Install" }]);
  });

  it("leaves in sight an error that it has no field for", () => {
    const [, rest] = read("TASK [shop : Look] ***\nERROR! the role 'shop' was not found");
    expect(rest.text).toContain("the role 'shop' was not found");
  });
});

describe("KubeKey", () => {
  it("gives a command's output to its host", () => {
    const { format, messages } = readOne(`09:08:07 CST [InitKubernetesModule] Init cluster using kubeadm
09:08:09 CST message: [oak]
init kubernetes cluster failed: Failed to exec command: kubeadm init
\t[ERROR Port-6443]: Port 6443 is in use
sudo: 需要密码: Process exited with status 1
09:08:09 CST failed: [oak]
error: Pipeline[CreateClusterPipeline] execute failed: Module[InitKubernetesModule] exec failed:`);
    expect(format).toBe("kubekey");
    expect(messages.slice(2, 5)).toMatchObject([
      { level: "error", host: "oak", phase: "InitKubernetesModule" },
      { level: "error", host: "oak", phase: "Port-6443", startLine: 4 },
      { host: "oak", message: "sudo: 需要密码: Process exited with status 1" },
    ]);
  });

  it.each([
    'ERRO[09:08:07 CST] Failed to read "id_rsa"  node=10.1.0.1',
    'time="09:08:07 CST" level=error msg="Failed to read \\"id_rsa\\"" node=10.1.0.1',
  ])("reads 1.x: %s", (text) => {
    const message = expect.stringContaining('Failed to read "id_rsa"');
    expect(readOne(text).messages).toMatchObject([{ level: "error", host: "10.1.0.1", message }]);
  });

  it("does not take the prose below an error", () => {
    const documents = read("FATA[09:08:07 CST] The number of master cannot be 0\nWhat did I do wrong?");
    expect(documents.map(({ format }) => format)).toEqual(["kubekey", "loose"]);
  });
});

describe("kubeadm", () => {
  it("reads levels and phases", () => {
    const { messages } = readOne(`[preflight] Running pre-flight checks
\t[WARNING Hostname]: hostname "oak" could not be reached
error execution phase preflight: [preflight] Some fatal errors occurred:
\t[ERROR Swap]: running with swap on is not supported`);
    expect(messages.map(({ level, phase }) => `${level} ${phase}`)).toEqual([
      "info preflight",
      "warning Hostname",
      "error preflight",
      "error Swap",
    ]);
  });
});
