import { expect, test } from "vitest";
import { rootsOf } from "./advice.ts";

/** Five minutes of a kubelet's log, with the words at these seconds. */
function journal(words, seconds) {
  const clock = (second) => new Date(Date.UTC(2025, 5, 11, 7, 30, second)).toISOString().slice(11, 19);
  const lines = Array.from({ length: 300 }, (_, second) => {
    const [level, said] = seconds.includes(second) ? ["E", words] : ["I", "SyncLoop (PLEG)"];
    return `Jun 11 ${clock(second)} ash-m kubelet[733]: ${level}0611 ${clock(second)}.000000 733 kubelet.go:90] ${said}`;
  });
  return `${lines.join("\n")}\n`;
}

test.each([
  [
    "controlplane.manifest-invalid",
    "/etc/kubernetes/manifests/etcd.yaml: couldn't parse as pod(Object 'Kind' is missing in 'null'), please check config file",
  ],
  [
    "workload.configmap-missing",
    'MountVolume.SetUp failed for volume "kube-api-access-x" : configmap "kube-root-ca.crt" not found',
  ],
])("%s is a fault only if it goes on", (signature, words) => {
  const found = (seconds) => rootsOf(journal(words, seconds)).map((finding) => finding.signature);
  expect([found([280]), found([240, 260, 280])]).toEqual([[], [signature]]);
});
