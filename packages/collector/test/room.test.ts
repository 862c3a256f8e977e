import { analyze } from "@ksbundle/analyzer/node";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { cluster, HANGS, lines, list, pod } from "./cluster.ts";
import { CAN_MOUNT, makeCrowded, many, pretendDisk, realDisk } from "./disks.ts";
import { createSite, SCRIPT } from "./site.ts";
import { AWKS, SHELLS, which } from "./tools.ts";

function expectHostEssentials({ code, files, manifest }) {
  expect(code).toBe(0);
  expect(files["host/units/kubelet.txt"]).toContain("active");
  expect(files["etcd/member-list.txt"]).toContain("started");
  for (const unit of ["kubelet", "etcd"]) {
    expect(files[`host/journal/${unit}.log`]).toMatch(/^I0305 [^]*the journal's last line\n$/);
  }
  const kept = manifest.commands.filter(({ state }) => state === "ok").map(({ file }) => file);
  expect(
    Object.keys(files)
      .filter((path) => !/stderr$|^manifest/.test(path))
      .sort(),
  ).toEqual(kept.sort());
}

function expectEssentials(result) {
  expectHostEssentials(result);
  expect(result.files["cluster/get/nodes.txt"]).toContain("master1");
  expect(result.files["cluster/get/pods.txt"]).toMatch(/^NAMESPACE [^]*CrashLoopBackOff/);
  expect(result.files["cluster/get/events.txt"]).toMatch(/^NAMESPACE [^]*Back-off/);
  expect(result.said).toMatch(/For want of room, the bundle is incomplete \(files cut: \d+, left out: \d+\)/);
  expect(result.said).not.toMatch(/No space|line \d+/);
}

Object.entries(SHELLS).forEach(([name, shell], index) => {
  const awk = Object.values(AWKS)[index];

  test.skipIf(!which(shell[0]) || !which(awk[0]))(`${name} leaves a bundle, and half of 12 MB free`, async () => {
    const site = createSite({ shell, awk });
    makeCrowded(site);
    const disk = pretendDisk(site, 12_000);
    const result = await site.collect();

    expectEssentials(result);
    const logs = Object.keys(result.files).filter((path) => path.startsWith("cluster/logs/"));
    expect(logs).toHaveLength(122);
    for (const path of logs) expect(result.files[path]).toMatch(/^I0305 [^]*the pod's last line\n$/);
    expect(disk.leastFree() - statSync(site.output).size / 1024).toBeGreaterThan(6000);
    expect(site.leftovers()).toEqual([]);
  });
});

test("2 MB go to the tables and the failing pod, also where that is listed last", async () => {
  const site = createSite();
  makeCrowded(site, { restarted: 20 });
  pretendDisk(site, 2000);
  const result = await site.collect();
  expectEssentials(result);
  expect(result.commands["cluster/get/pods.txt"]).toMatchObject({ state: "ok", truncated: true, reason: "no room" });
  expect(result.files["cluster/logs/tigera-operator/operator-5f-x1/main.log"]).toContain("last line");
  expect(result.commands["host/iptables.txt"]).toMatchObject({ state: "skipped", reason: "no room" });
});

test("a list keeps its first whole items, a configuration is whole or absent, and the analysis gives no all-clear", async () => {
  const site = createSite();
  const items = many(3000, (index) => ({ index, text: many(10, () => "x ".repeat(15)) }));
  site.answers("kubectl", cluster([pod("shop", "web-9d-x1")], { "get services*json*": list(items) }));
  site.file("/etc/haproxy/haproxy.cfg", lines(...many(20_000, (index) => `# comment ${index} of many`)));
  await site.collect();
  expect((await analyze(site.output)).verdict).toBe("none-found");

  pretendDisk(site, 10_000);
  const { files } = await site.collect();
  const kept = JSON.parse(files["cluster/get/services.json"]).items;
  expect(kept.length).toBeGreaterThan(1000);
  expect(kept).toEqual(items.slice(0, Math.min(kept.length, 2999)));
  expect(files["host/files/etc/haproxy/haproxy.cfg"]).toBeUndefined();
  const { verdict, coverage } = await analyze(site.output);
  expect(verdict).toBe("inconclusive");
  expect(coverage.inconclusive).toMatch(/too little room.* left out \S+haproxy\.cfg, and cut \S+services\.json/);
});

test("when something else takes the room, the lesser files are given back and the tables still come", async () => {
  const site = createSite();
  const disk = pretendDisk(site, 30_000);
  const fill = `echo $((30000 - $('${which("du")}' -sk '${site.out}' | cut -f 1))) >'${disk.taken}'`;
  makeCrowded(site, { restarted: 5, answers: { "get --raw /readyz*": { run: fill } } });
  const result = await site.collect();
  expectEssentials(result);
  expect(result.commands["host/iptables.txt"]).toMatchObject({ reason: "no room", startedAt: expect.any(String) });
  expect(site.leftovers()).toEqual([]);
});

test("an archive that cannot be written loses its lesser files until it can", async () => {
  const site = createSite();
  makeCrowded(site, { restarted: 20 });
  pretendDisk(site, 4000);
  site.program("tar", `[ "$(find . -name '*.log' | wc -l)" -le 8 ] && exec '${which("tar")}' "$@"`);
  expectEssentials(await site.collect());
  expect(site.leftovers()).toEqual([]);
});

test("a write that fails where df shows room is named, and leaves no half file", async () => {
  const site = createSite();
  site.answers("kubectl", cluster([]));
  site.answers("journalctl", { "-k*": lines(...many(19_000, (index) => `line ${index} of the kernel's log`)) });
  const wrapper = [which("sh"), "-c", 'ulimit -f 300 && exec "$@"', "sh"];
  const { code, files, commands } = await site.start([], { wrapper }).result;
  expect([code, files["host/journal/kernel.log"]]).toEqual([0, undefined]);
  expect(commands["host/journal/kernel.log"]).toMatchObject({ state: "skipped", reason: "no room" });
  expect(files["cluster/get/nodes.txt"]).toContain("master1");
});

describe.skipIf(!CAN_MOUNT)("on a real disk", () => {
  test("a program that takes every free block does not keep the bundle from being written", async () => {
    const site = createSite();
    const hog = `while [ -d "\${TMPDIR:?}" ]; do cat /dev/zero >>'${site.out}/hog'; sleep 0.01; done`;
    const answers = { "get namespaces*wide*": { run: `(${hog}) </dev/null >/dev/null 2>&1 &` } };
    makeCrowded(site, { restarted: 5, answers });
    expectEssentials(await site.start([], { wrapper: realDisk(site, 12_000) }).result);
    expect(site.leftovers()).toEqual(["hog"]);
  });

  test("Ctrl-C leaves the bundle alone on it", async () => {
    const site = createSite();
    makeCrowded(site, { restarted: 5, answers: { "logs operator*": HANGS } });
    const { child, result } = site.start([], { wrapper: realDisk(site, 2000) });
    await vi.waitUntil(() => site.calls().some((call) => call.includes("logs operator")), { timeout: 100_000 });
    process.kill(-child.pid, "SIGINT");
    expectEssentials(await result);
    expect(site.leftovers()).toEqual([]);
  });
});

test("kubectl's cache keeps off a small disk, and is removed", async () => {
  const site = createSite();
  const memory = join(site.root, "dev/shm");
  mkdirSync(memory, { recursive: true });
  site.program("df", `echo Filesystem; [ "$2" = '${memory}' ] && echo shm 9 0 900000 || echo /dev/vda1 9 0 12000`);
  site.program("kubectl", `for word; do case $word in --cache-dir=*) touch "\${word#*=}/groups" ;; esac; done`);
  const { commands } = await site.collect();
  expect(commands["cluster/api.txt"].exitCode).toBe(0);
  expect(site.calls().find((call) => call.startsWith("kubectl"))).toContain(`--cache-dir=${memory}/`);
  expect([readdirSync(memory), site.leftovers()]).toEqual([[], []]);
});

test("a full disk is named", async () => {
  const site = createSite();
  pretendDisk(site, 500);
  expect(await site.collect()).toMatchObject({ code: 1, said: expect.stringContaining("has under 1 MB free") });
  expect(readdirSync(site.out)).toEqual([]);
});

describe("an existing output", () => {
  test("is replaced behind its link if it is an earlier bundle, keeps its mode, and outlives a failure", async () => {
    const site = createSite();
    const real = join(site.root, "real.tgz");
    writeFileSync(real, "");
    symlinkSync(real, site.output);
    await site.collect();
    expect(statSync(real).mode & 0o777).toBe(0o600);
    chmodSync(real, 0o640);
    site.file("/etc/hosts", "10.0.0.11 master1\n");
    expect((await site.collect()).files["host/files/etc/hosts"]).toContain("master1");
    expect([lstatSync(site.output).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o640]);

    const older = readFileSync(real);
    site.program("tar", "echo 'tar: it broke' >&2; exit 2");
    const { code, said } = await site.collect();
    expect([code, said]).toEqual([1, expect.stringMatching(/could not write .*: tar: it broke\n$/)]);
    expect([readFileSync(real).equals(older), readdirSync(site.root).sort()]).toEqual([true, ["etc", "real.tgz"]]);
  });

  test.each([
    ["master1", "master2"],
    ["master1-2", "master1"],
    ["master1", "master1-2"],
    ["localhost.localdomain", "localhost.localdomain"],
  ])("is refused if %s wrote it and %s collects", async (first, second) => {
    const site = createSite();
    site.answers("uname", { "*": first });
    await site.collect();
    const older = readFileSync(site.output);
    site.answers("uname", { "*": second });
    expect(await site.collect()).toMatchObject({ code: 2, said: expect.stringContaining("of this host") });
    expect(readFileSync(site.output).equals(older)).toBe(true);
  });

  test("stays if it appears during the run, and the bundle gets its default name", async () => {
    const site = createSite();
    site.program("uptime", `echo theirs >'${site.output}'`);
    const { code, said } = await site.collect();
    expect([code, readFileSync(site.output, "utf8")]).toEqual([0, "theirs\n"]);
    expect(site.leftovers()).toEqual([expect.stringMatching(/^ksbundle-master1-[\d-]+\.tgz$/)]);
    expect(said).toContain(`Wrote ${join(site.out, site.leftovers()[0])}`);
  });

  test("is refused if it is the kubeconfig, the script, a host's file or another archive", async () => {
    const site = createSite();
    const originals = {
      "admin.conf": "clusters: []\n",
      "collect.sh": readFileSync(SCRIPT),
      "etc/hosts": "10.0.0.11 master1\n",
      "backup.tgz": Buffer.from("BZh91AY&SY"),
    };
    for (const [path, content] of Object.entries(originals)) site.file(path, content);
    for (const [path, content] of Object.entries(originals)) {
      rmSync(site.output, { force: true });
      symlinkSync(join(site.root, path), site.output);
      const options = ["--kubeconfig", join(site.root, "admin.conf")];
      const { code, said } = await site.start(options, { script: join(site.root, "collect.sh") }).result;
      expect([code, said]).toEqual([2, expect.stringMatching(/^.* is not an earlier bundle.*\n$/)]);
      expect(readFileSync(join(site.root, path), "utf8")).toBe(String(content));
    }
  });
});
