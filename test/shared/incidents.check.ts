import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { outline, reportOf, scratch, tgzOf } from "../support/cli.ts";
import { SAVED_AS } from "../support/encodings.ts";
import { SHARED } from "../support/shared.ts";

/** Each tree of findings, with how many subjects each has. */
const VERDICTS = {
  "master-down": ["controlplane.lb-no-backend 1", "etcd.peer-unreachable 1"],
  "init-stuck-after-failover": ["workload.init-stuck 2"],
  "nfs-mount": [
    "storage.nfs-client-missing 1",
    "  workload.pod-stuck 1",
    "    workload.unavailable 1",
    "workload.pods-not-created 3",
  ],
  "longhorn-attach": [
    "longhorn.replica-unschedulable 1",
    "  workload.pod-stuck 1",
    "    workload.init-stuck 1",
    "      workload.init-stuck 2",
    "    workload.unavailable 1",
  ],
};

const shapeOf = ({ findings }) =>
  outline(findings).map((line) => line.replace(/(?<=\S) .*/, (names) => ` ${names.split(" ").length - 1}`));

function renamed(text) {
  const scramble = (word) => createHash("sha256").update(word).digest("hex").slice(0, word.length);
  return text
    .replace(
      /\b(?:10|192)\.\d+\.\d+\.(\d+)\b/g,
      (address, last) => `172.20.${parseInt(scramble(address).slice(0, 2), 16)}.${last}`,
    )
    .replace(/\b(?=[a-f]*\d)[\da-f]{8,}\b/g, scramble)
    .replace(/k8s-(?=master|work|node)|ks-(?=node)/g, "site-")
    .replace(/\blona\b/g, "rack7");
}

describe.each(Object.entries(VERDICTS))("%s", (name, verdict) => {
  const file = join(SHARED, `incidents/${name}.txt`);
  const text = readFileSync(file, "utf8");

  test("from the file", () => expect(shapeOf(reportOf([file]))).toEqual(verdict));

  test("from a tarball", () => {
    expect(shapeOf(reportOf(["-"], { input: tgzOf(scratch({ "post.txt": text })) }))).toEqual(verdict);
  });

  test.each(Object.keys(SAVED_AS))("renamed, from standard input, as %s", (form) => {
    expect(shapeOf(reportOf(["-"], { input: SAVED_AS[form](renamed(text)) }))).toEqual(verdict);
  });
});
