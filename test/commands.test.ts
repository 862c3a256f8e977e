import { parse } from "@ksbundle/parser";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, ksbundle, reportOf, ROOT, scratch } from "./support/cli.ts";

const PACK = readFileSync(join(ROOT, "examples/pack/licence-expired.yaml"), "utf8");
const LICENCE_LOG = "E0301 08:00:01.000000 1 main.go:40] licence check failed: expired on 2025-02-28\n";

test("parse prints what the library returns", () => {
  const input = readFileSync(join(ROOT, "bundles/nfs-helper-missing/kubectl_get_all_-n_library.txt"), "utf8");
  expect(JSON.parse(ksbundle(["parse", "-"], { input }).stdout)).toEqual(parse(input));
});

test("parse names the file of each document in a bundle", () => {
  const { documents } = JSON.parse(ksbundle(["parse", "bundles/init-stuck"]).stdout);
  expect(documents.map(({ file, format }) => `${file} ${format}`)).toEqual([
    "etcdctl_endpoint_status.txt etcdctl-status",
    "kubectl_get_nodes.txt kubectl-get",
    "kubectl_get_pods_-A.txt kubectl-get",
  ]);
});

test("a pack adds to the built-in signatures", () => {
  const [finding] = reportOf(["-", "--signatures", "examples/pack"], { input: LICENCE_LOG }).findings;
  expect(finding).toMatchObject({ signature: "billing.licence-expired", cause: expect.stringContaining("2025-02-28") });
});

test("signatures test passes the example pack, and fails an example that does not fire", () => {
  expect(ksbundle(["signatures", "test", "examples/pack"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("2 passed, 0 failed"),
  });
  const broken = scratch({ "a.yaml": PACK.replace('"licence check failed", ', '"license check failed", ') });
  expect(ksbundle(["signatures", "test", broken])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("fires[0] does not fire"),
  });
});

test("a faulty pack is refused with its file and line", () => {
  const folder = scratch({ "a.yaml": PACK.replace("scope: object", "scope: pod") });
  expect(ksbundle(["analyze", "bundles/init-stuck", "--signatures", folder])).toMatchObject({
    status: 2,
    stderr: `ksbundle: ${join(folder, "a.yaml")}:5: scope must be one of object, host, cluster\n`,
  });
});

test("explain says whether the fix has been run, and where", () => {
  const { stdout } = ksbundle(["explain", "workload.*", "--lang", "zh"]);
  const page = (id) => stdout.split(/^(?=workload\.\S+ \()/m).find((each) => each.startsWith(id));
  expect(page("workload.service-account-missing")).toContain("按原样执行并确认有效，环境：systemd 服务");
  expect(page("workload.unavailable")).not.toContain("确认有效");
  expect(stdout).toContain("此修复尚未在实验环境中执行过。");
});

test("explain shows the advice in the language asked for", () => {
  expect(ksbundle(["explain", "storage.nfs-client-missing", "--lang", "zh"]).stdout).toMatch(
    /确认[^]*mount\.nfs[^]*修复/,
  );
});

test("a typo gets a suggestion", () => {
  expect(ksbundle(["analyse", "x"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean analyze?"),
  });
  expect(ksbundle(["explain", "etcd.quorum-lots"]).stderr).toContain("did you mean etcd.quorum-lost?");
});

test("--version is the package's", () => {
  expect(ksbundle(["--version"]).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version,
  );
});

test("collect --print is the script that ships", () => {
  expect(ksbundle(["collect", "--print"]).stdout).toBe(readFileSync(join(ROOT, "dist/ksbundle-collect.sh"), "utf8"));
});

test("a closed pipe ends it quietly", () => {
  const input = "NAME READY STATUS RESTARTS AGE\n" + "web-0 1/1 Running 0 3d\n".repeat(20_000);
  const { stdout, stderr } = spawnSync("sh", ["-c", '"$0" "$1" parse - | head -n 1', process.execPath, CLI], {
    input,
    encoding: "utf8",
  });
  expect({ stdout, stderr }).toEqual({ stdout: "{\n", stderr: "" });
});
