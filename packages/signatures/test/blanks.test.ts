import { match } from "@ksbundle/matcher";
import { parse } from "@ksbundle/parser";
import { builtinSignatures } from "@ksbundle/signatures";
import { expect, test } from "vitest";
import { advice, event } from "./advice.ts";
import { withEffects, wrongBlanks } from "./blanks.ts";

test("no command for a signature's own example has a blank whose value the example shows", () => {
  const wrong = builtinSignatures.flatMap((signature) =>
    signature.examples.fires.flatMap((text) =>
      match(parse(text).documents, [signature])
        .findings.flatMap(withEffects)
        .flatMap((finding) => wrongBlanks(finding, () => text)),
    ),
  );
  expect(wrong).toEqual([]);
}, 120_000);

test("a blank is wrong if the text shows its one value, or nothing says what it is", () => {
  const finding = {
    signature: "a.b",
    checks: [{ blanks: ["NAMESPACE", "ARCHIVE", "NOVEL"] }],
    fixes: [],
    evidence: [],
  };
  expect(wrongBlanks(finding, () => "$ kubectl get pods -n shop")).toEqual([
    "a.b: NAMESPACE is shop",
    "a.b: NOVEL is of no known kind",
  ]);
});

const assigned = (pod) => `Normal  Scheduled  8m  default-scheduler  Successfully assigned shop/${pod} to ash-w\n`;
const failed = event("Failed", "kubelet", "Error: container has runAsNonRoot and image will run as root");

test("the scheduler's event names the pod of the events below it, and the pod's name its Deployment", () => {
  const { commands } = advice("workload.run-as-non-root", assigned("web-6d4cf56db6-x7k2p") + failed);
  expect(commands).toContain("kubectl -n shop get pod web-6d4cf56db6-x7k2p");
  expect(commands).toContain("kubectl -n shop edit deployment/web");
});

test("a pod that is only mentioned nearby is good for a check, and not for a step with a risk", () => {
  const pasted = `$ kubectl -n shop logs web-6d4cf56db6-x7k2p\n$ cat notes\nError: container has runAsNonRoot and image will run as root\n`;
  const { commands, risky } = advice("workload.run-as-non-root", pasted);
  expect(commands).toContain("kubectl -n shop get pod web-6d4cf56db6-x7k2p");
  expect(risky.join()).not.toContain("deployment/web");
});
