import { expect, test } from "vitest";
import { ksbundle, scratch } from "./support/cli.ts";

const status = (state) =>
  `* etcd.service - etcd\n     Loaded: loaded (/etc/systemd/system/etcd.service; enabled)\n     Active: ${state}\n`;
const hostFiles = (host, state) =>
  Object.entries({
    "host/units/etcd.txt": status(state),
    "host/journal/etcd.log": `Mar 05 01:00:00 ${host} etcd[7]: starting\nMar 05 01:00:09 ${host} etcd[7]: lost leader \x1b]0;x\x07\n`,
    "host/files/etc/keepalived/keepalived.conf": `vrrp_instance a {\n  auth_pass quince-${host}\n}\n`,
    "host/files/etc/etcd/peer.key": "leader of keys\n",
  }).map(([path, text]) => [`ksbundle-${host}-20250305-010100/${path}`, text]);

function browse(...words) {
  const folder = scratch(
    Object.fromEntries([...hostFiles("cp1", "active (running)"), ...hostFiles("cp2", "inactive (dead)")]),
  );
  return ksbundle([...words, "--bundle", folder]);
}
const rows = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => line.split(/ {2,}/));

test("hosts, their units and their files are listed", () => {
  expect(rows(browse("hosts")).slice(1)).toEqual([
    ["cp1", "master", "4", "etcd"],
    ["cp2", "master", "4", "etcd"],
  ]);
  expect(rows(browse("units")).at(-1)).toEqual(["cp2", "etcd", "loaded", "inactive", "dead"]);
  expect(
    rows(browse("files", "--host", "cp2"))
      .slice(1)
      .map(([host]) => host),
  ).toEqual(["cp2", "cp2", "cp2", "cp2"]);
});

test("a journal is one host's, and inert", () => {
  expect(browse("journal", "etcd")).toMatchObject({ status: 2, stderr: expect.stringContaining("--host: cp1, cp2") });
  expect(browse("journal", "etcd", "--host", "cp2", "--tail", "1").stdout).toBe(
    "Mar 05 01:00:09 cp2 etcd[7]: lost leader \\x1b]0;x\\x07\n",
  );
});

test("a file is found by its path on the host, and masked; a key is not shown", () => {
  expect(browse("cat", "/etc/keepalived/keepalived.conf:2", "-C", "1", "--host", "cp1").stdout).toBe(
    "1-vrrp_instance a {\n2:  auth_pass [REDACTED]\n3-}\n",
  );
  expect(browse("cat", "peer.key", "--host", "cp1")).toMatchObject({ status: 2, stdout: "" });
});

test("a search cites file and line, and leaves keys out", () => {
  const cited = browse("search", "leader").stdout.match(/^[^:]+:\d+/gm);
  expect(cited).toEqual(["cp1", "cp2"].map((host) => `ksbundle-${host}-20250305-010100/host/journal/etcd.log:2`));
});
