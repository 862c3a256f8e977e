import { builtinSignatures } from "@ksbundle/signatures";
import { describe, expect, test } from "vitest";
import { advice, event, nodes, said } from "./advice.ts";
import { foreignIn, KINDS, printedOn } from "./sites.ts";

describe.each(Object.entries(KINDS))("%s", (_, [site, foreign]) => {
  test("no advice has another site's commands or paths", () => {
    expect(builtinSignatures.flatMap((signature) => foreignIn(signature, [site, foreign]))).toEqual([]);
  });

  test("each signature still has a check and a fix", () => {
    const isBare = (signature) =>
      [{ checks: signature.checks }, { fixes: signature.fixes }].some((part) => printedOn(site, part).length === 0);
    const bare = builtinSignatures.filter((signature) => signature.severity !== "note" && isBare(signature));
    expect(bare.map(({ id }) => id)).toEqual([]);
  });
});

test("on an unknown site, no step has more than three alternatives", () => {
  const unknown = {
    layout: "kubeadm",
    ...Object.fromEntries(["installer", "runtime", "os", "kubernetes"].map((name) => [name, undefined])),
  };
  const crowded = builtinSignatures.filter((signature) => {
    const run = printedOn(unknown, signature).map(({ text, alternative }) => (text === alternative ? "+" : " "));
    return run.join("").includes("+++");
  });
  expect(crowded.map(({ id }) => id)).toEqual([]);
});

describe("the runtime is told", () => {
  const neverPull = event(
    "ErrImageNeverPull",
    "kubelet",
    'Container image "shop/web:1" is not present with pull policy of Never',
  );
  const denied = (words) =>
    event("Failed", "kubelet", `Failed to pull image "hub.example/shop/web:1": ${words}: no basic auth credentials`);

  test("by the nodes, where no host is named", () => {
    const { commands } = advice("image.never-pull", nodes("docker"), neverPull);
    expect(commands).toMatch(/docker load/);
    expect(commands).not.toMatch(/ctr/);
  });

  test.each([
    ["Error response from daemon", /docker login/, /ctr /],
    ["failed to pull and unpack image", /ctr -n k8s.io/, /docker login/],
  ])("by the words %s", (words, own, foreign) => {
    const { commands } = advice("image.auth-failed", denied(words));
    expect(commands).toMatch(own);
    expect(commands).not.toMatch(foreign);
  });

  test("by nothing, and both are offered", () => {
    const labels = advice("image.never-pull", neverPull).fixes.flatMap(({ alternative }) => alternative ?? []);
    expect(labels).toEqual(["With Docker:", "With containerd:"]);
  });
});

test("k3s is told by the unit that speaks", () => {
  const stalled = said(
    "ash-w",
    "k3s[733]",
    "E0611 07:30:02.000000 733 kubelet.go:90] PLEG is not healthy: pleg was last seen active 4m ago",
  );
  expect(advice("node.pleg-unhealthy", stalled).commands).toMatch(/k3s crictl ps/);
});
