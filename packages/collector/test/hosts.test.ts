import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { cluster, fails, lines, makeMaster } from "./cluster.ts";
import { createSite } from "./site.ts";
import { AWKS, SHELLS, which } from "./tools.ts";

const says = (message) => `echo '${message}' >&2; exit 255`;

/** Another made-up host, and what the made-up ssh does to run its command there. */
function farHost(name, { user = 0, shell = ["sh"], awk = ["awk"] } = {}) {
  const far = createSite({ awk });
  far.answers("uname", { "-n": name, "*": "Linux" });
  far.program("id", `echo ${user}`);
  symlinkSync(which(shell[0]), join(far.bin, "sh"));
  mkdirSync(join(far.root, "tmp"));
  const login = `echo 'Welcome!'; exec env -i PATH='${far.bin}' KSBUNDLE_ROOT='${far.root}' sh -c "$command"`;
  return { ...far, login, leftovers: () => readdirSync(join(far.root, "tmp")) };
}

function giveSsh(site, byTarget) {
  const cases = Object.entries(byTarget).map(([target, run]) => `${target}) ${run} ;;`);
  site.program("ssh", `while [ "$1" != -- ]; do shift; done; command=$3\ncase $2 in\n${cases.join("\n")}\nesac`);
}

const targetsOf = (site) => site.calls().flatMap((call) => /^ssh .*? -- (\S+)/.exec(call)?.[1] ?? []);

function innerFile(site, host, file) {
  const pipeline = `tar -xzOf "$0" --wildcards '*/hosts/${host}.tgz' | tar -xzO --wildcards '*/${file}'`;
  return execFileSync("sh", ["-c", pipeline, site.output], { encoding: "utf8" });
}

const TOOLS = Object.values(SHELLS)
  .map((shell, index) => ({ shell, awk: Object.values(AWKS)[index] }))
  .filter(({ shell, awk }) => which(shell[0]) && which(awk[0]));

test.each(TOOLS)("auto visits the masters and the hosts in trouble, and records each, in $shell", async (tools) => {
  const site = createSite(tools);
  const nodes = ["node1", "node2", "node3", "node4", "node5", "-oProxyCommand=x", "a;id"];
  const table = lines(
    "NAME STATUS ROLES AGE VERSION INTERNAL-IP",
    "well Ready worker 9d v1 10.0.0.9",
    ...nodes.map((name, index) => `${name} NotReady worker 9d v1 ${index < 5 ? `10.0.0.2${index + 1}` : "<none>"}`),
    ...[1, 2].map((n) => `master${n} Ready master 9d v1 10.0.0.1${n}`),
  );
  site.answers("kubectl", cluster([], { "get nodes*wide*": table }));
  const master2 = farHost("master2", { user: 1000, ...tools });
  master2.program("sudo", 'shift; exec "$@"');
  master2.answers("kubectl", cluster([]));
  master2.file("/etc/fstab", "//nas/a /a cifs username=ada,password=planted-plum 0 0\n");
  giveSsh(site, {
    master2: says("ssh: Could not resolve hostname master2: Name or service not known"),
    "10.0.0.12": master2.login,
    node1: says("ssh: connect to host node1 port 22: No route to host"),
    node2: says("root@node2: Permission denied (publickey,password)."),
    node3: "echo 'sudo: a password is required' >&2; exit 1",
    node4: `echo 'WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!' >&2; ${says("Host key verification failed.")}`,
    node5: "echo 'ksbundle-archive 0 -'; echo no archive",
  });
  const { code, files, commands, manifest, said } = await site.collect("--hosts", "auto");

  expect(code).toBe(0);
  expect(targetsOf(site).sort()).toEqual(["10.0.0.12", "master2", ...nodes.slice(0, 5)]);
  expect(files["host/ssh.txt"].trimEnd().split("\n").sort()).toEqual([
    "ssh master2 10.0.0.12: collected",
    "ssh node1 10.0.0.21: silent: ssh: connect to host node1 port 22: No route to host",
    "ssh node2 10.0.0.22: denied: root@node2: Permission denied (publickey,password).",
    "ssh node3 10.0.0.23: no-sudo: sudo: a password is required",
    "ssh node4 10.0.0.24: changed-key: Host key verification failed.",
    "ssh node5 10.0.0.25: failed",
  ]);
  expect(Object.keys(files).filter((file) => file.startsWith("hosts/"))).toEqual(["hosts/master2.tgz"]);
  expect(commands["hosts/node2.tgz"]).toMatchObject({ state: "failed", reason: "denied" });
  expect(manifest.alsoRunOn.sort()).toEqual(["node2", "node3", "node4", "node5"]);
  expect(said).toContain("the bundles of: master2\n");

  expect(innerFile(site, "master2", "etc/fstab")).toContain("password=[REDACTED]");
  // busybox has an `id` of its own, which tells who runs the tests.
  const isRoot = tools.shell[0] === "busybox" && process.getuid() === 0;
  expect(master2.calls().filter((call) => /^(sudo|kubectl)/.test(call))).toEqual(
    isRoot ? [] : [expect.stringMatching(/^sudo -n sh/)],
  );
  expect([...site.leftovers(), ...master2.leftovers()]).toEqual([]);
  const call = site.calls().find((each) => each.startsWith("ssh"));
  expect(call).toContain("-o BatchMode=yes");
  expect(call).not.toMatch(/StrictHostKey|KnownHosts/i);
});

test("without the API, auto finds the masters in the host's files, and one of them gives the lists", async () => {
  const site = createSite();
  makeMaster(site);
  site.file("/etc/hosts", lines("10.0.0.11 master1", "10.0.0.11 lb.example", "10.0.0.13 master3"));
  site.file("/etc/haproxy/haproxy.cfg", "backend kube-apiserver\n  server c 10.0.0.13:6443 check\n");
  site.answers("kubectl", { "*": fails("The connection to the server lb.example:6443 was refused") });
  const master2 = farHost("master2");
  const table = lines("NAME STATUS ROLES AGE VERSION INTERNAL-IP", "node7 NotReady worker 9d v1 10.0.0.27");
  master2.answers("kubectl", cluster([], { "get nodes*wide*": table }));
  giveSsh(site, { "10.0.0.12": master2.login, "*": says("ssh: connect to host x port 22: Connection timed out") });
  const { files, manifest } = await site.collect("--hosts", "auto");

  expect(targetsOf(site).sort()).toEqual(["10.0.0.12", "10.0.0.12", "master3", "node7"]);
  expect(files["host/ssh.txt"]).toContain("ssh node7 10.0.0.27: silent");
  expect(innerFile(site, "10.0.0.12", "cluster/get/nodes.txt")).toContain("node7");
  expect(master2.calls().filter((call) => /get pods .*wide/.test(call))).toHaveLength(1);
  expect(manifest.commands.filter(({ file }) => file === "hosts/10.0.0.12.tgz")).toHaveLength(1);
});

test("under sudo the operator's keys are tried before root's, and a host that hangs is given up", async () => {
  const site = createSite();
  site.file("/root/.ssh/config", "");
  site.program("runuser", 'AS=$2; export AS; shift 3; exec "$@"');
  giveSsh(site, {
    own: `[ "$AS $SSH_AUTH_SOCK" = "ada /agent" ] || exit 9; ${says("ssh: connect to host own port 22: Connection refused")}`,
    roots: `[ -z "$AS" ] || { ${says("Permission denied (publickey).")}; }; sleep 3000`,
  });
  const env = { SUDO_USER: "ada", SSH_AUTH_SOCK: "/agent" };
  const { files } = await site.start(["--hosts", "own，roots,master1", "--host-timeout", "8"], { env }).result;

  expect(targetsOf(site).sort()).toEqual(["own", "roots", "roots"]);
  expect(files["host/ssh.txt"]).toMatch(/^ssh own: refused: .*\nssh roots: timed-out\n$/);
});

test("a host whose connection is cut removes its work folder, and ends its commands", async () => {
  const site = createSite();
  const far = farHost("node1");
  const pidFile = join(far.root, "pid");
  far.program("uptime", `echo $$ >'${pidFile}'; exec sleep 3000`);
  // Like sshd, it tells the far end nothing but the end of its input.
  const input = `{ sed '/^main "\\$@"$/q'; until [ -s '${pidFile}' ]; do sleep 1; done; }`;
  giveSsh(site, { node1: `${input} | (${far.login}) >/dev/null` });
  const { files } = await site.collect("--hosts", "node1", "--timeout", "3000");

  expect(files["host/ssh.txt"]).toMatch(/^ssh node1: failed/);
  expect(far.leftovers()).toEqual([]);
  const pid = execFileSync("cat", [pidFile], { encoding: "utf8" }).trim();
  await vi.waitFor(() => expect(existsSync(`/proc/${pid}/cwd`)).toBe(false));
});

test.each([["--hosts=a,-oProxyCommand=x"], ["--hosts=a;id"], ["--hosts=,"], ["--namespace=Shop$(id)"]])(
  "%s is refused before anything runs",
  async (option) => {
    const site = createSite();
    expect(await site.collect(option)).toMatchObject({ code: 2, said: expect.stringContaining("is none") });
    expect(site.calls()).toEqual([]);
  },
);
