import { describe, expect, test } from "vitest";
import { BrowseError, openBundle } from "../src/entries/index.ts";

async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

const pod = (name, namespace, app) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace, labels: { app } },
  spec: {
    nodeName: "n1",
    containers: [
      { name: "app", env: [{ name: "GREETING", value: "plum-orchard-77" }], resources: { requests: { cpu: "250m" } } },
    ],
  },
});
const PODS = JSON.stringify(
  { kind: "List", items: [pod("cart-0", "shop", "cart"), pod("wiki-0", "docs", "wiki")] },
  null,
  2,
);
const PASTE = `$ kubectl get pods -A -o json
${PODS}
$ kubectl logs cart-0 -n shop
connecting with password=pear-tree-19
ready
$ journalctl -u kubelet
Mar 05 01:00:00 n1 kubelet[7]: I0305 01:00:00.000000       7 server.go:1] Started kubelet
$ date
Wed Mar  5 01:00:01 UTC 2025
`;
const open = (content = PASTE) => openBundle({ name: "paste", content });

describe("objects", () => {
  test("are narrowed by namespace and labels, and masked", async () => {
    const bundle = await open();
    const names = (filter) => bundle.objects("Pod", filter).map(({ metadata }) => metadata.name);
    expect([names(), names({ namespace: "shop" }), names({ selector: "app!=cart" })]).toEqual([
      ["wiki-0", "cart-0"],
      ["cart-0"],
      ["wiki-0"],
    ]);
    expect(bundle.objects("Pod")[0].spec.containers[0]).toMatchObject({
      env: [{ name: "GREETING", value: "[REDACTED]" }],
      resources: { requests: { cpu: "250m" } },
    });
  });

  test("say whether they are all", async () => {
    const bundle = await open();
    expect([bundle.hasAll("Pod"), bundle.hasAll("Node")]).toEqual([true, false]);
  });

  test("keep no command line of a description", async () => {
    const text =
      "Name:  a\nNamespace:  shop\nNode:  n1/10.0.0.1\nStatus:  Running\nContainers:\n  app:\n    Image:  a:1\n    Args:\n      fig-leaf-31\n";
    const pods = (await open(text)).objects("Pod");
    expect(pods).toHaveLength(1);
    expect(JSON.stringify(pods)).not.toContain("fig-leaf-31");
  });
});

test("a log and a journal end where the next command begins, also from a stream", async () => {
  async function* stream() {
    yield new TextEncoder().encode(PASTE);
  }
  const bundle = await open(stream());
  expect(await all(bundle.logs("cart-0"))).toEqual(["connecting with password=[REDACTED]", "ready"]);
  expect(await all(bundle.journal("kubelet.service"))).toEqual([expect.stringContaining("Started kubelet")]);
  expect(() => bundle.logs("wiki-0")).toThrow(BrowseError);
  expect(() => bundle.journal("etcd")).toThrow("which has kubelet");
});

describe("search", () => {
  const found = async (words, content) => (await all((await open(content)).search(words))).map(({ line }) => line);

  test("ignores case only in words without a capital, and takes them literally", async () => {
    const text = "Leader lost\nleader (3) elected\n\x1b[31mlea\x1b[0mder\n";
    expect(await found("leader", text)).toEqual([1, 2, 3]);
    expect(await found("Leader", text)).toEqual([1]);
    expect(await found("(3)", text)).toEqual([2]);
    expect(await found(/^leader/g, text)).toEqual([2, 3]);
  });

  test.each(["pear-tree", "plum-orchard", "password=p"])("tells nothing of a secret: %s", async (words) => {
    expect(await found(words)).toEqual([]);
  });

  test.each(["\n", "\r\n", "\r"])(
    "hides a Secret and keeps the numbers of the lines below, which end in %j",
    async (end) => {
      const text = [
        "apiVersion: v1",
        "stringData:",
        "  host: 10.1.2.3",
        "kind: Secret",
        "---",
        "host: 10.1.2.4",
        "",
      ].join(end);
      expect(await found("10.1.2.", text)).toEqual([6]);
    },
  );
});
