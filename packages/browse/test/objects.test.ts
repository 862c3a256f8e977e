import { BrowseError, describe, get, parseQuery } from "@ksbundle/browse";
import { expect, test } from "vitest";
import { listOf, object, pod, snapshotOf } from "../../cluster/test/support.ts";

const MONDAY = "2025-03-03T09:00:00Z";
const FRIDAY = "2025-03-07T09:00:00Z";
const PODS = "kubectl get pods -A -o json";
const LEASES = "NAMESPACE   NAME   HOLDER    AGE\nshop        lock   worker1   3d\n";

function ask(command, snapshot, words, selection = { allNamespaces: true }) {
  const { text, warnings } = command(snapshot, parseQuery({ resource: words.split(" "), ...selection }), {
    headers: false,
  });
  return { warnings: warnings.map(({ en }) => en), text: [...text].join("").replace(/ +/g, " ") };
}
const rows = (snapshot, words) => ask(get, snapshot, words).text;
const inBothOrders = (...bundles) => [snapshotOf(...bundles), snapshotOf(...bundles.toReversed())];

test("a malformed request is refused without a Snapshot", () => {
  expect(() => parseQuery({ resource: ["pod/a", "b"] })).toThrow(BrowseError);
  expect(() => parseQuery({ resource: ["pods"], selector: "a=(" })).toThrow(BrowseError);
});

test("each object's age counts from its own bundle's collection", () => {
  const metadata = { creationTimestamp: "2025-03-03T08:00:00Z" };
  const snapshot = snapshotOf(
    {
      name: "old",
      at: MONDAY,
      files: { "kubectl get cm -A -o json": listOf(object("ConfigMap", "app", { metadata })) },
    },
    { name: "new", at: FRIDAY, files: { [PODS]: listOf(pod("web", { metadata })) } },
  );
  expect([rows(snapshot, "cm"), rows(snapshot, "pods")]).toEqual(["shop app 0 60m\n", "shop web Running 0 4d1h\n"]);
});

test("without a collection time, the warning says what ages count from before any text is made", () => {
  const pods = [MONDAY, FRIDAY].map((creationTimestamp, index) =>
    pod(`p${index}`, { metadata: { creationTimestamp } }),
  );
  expect(ask(describe, snapshotOf({ files: { paste: listOf(...pods) } }), "pod p0")).toEqual({
    text: expect.stringContaining("\nAge: 4d\n"),
    warnings: [`ages count from ${FRIDAY}, the newest time in the bundle's objects`],
  });
});

test("events are those of the newest list", () => {
  const event = (name, lastTimestamp) =>
    object("Event", name, { involvedObject: { kind: "Pod", name }, type: "Normal", reason: "Pulled", lastTimestamp });
  const at = (time, ...names) => ({
    name: names.join(),
    at: time,
    files: { "kubectl get events -A -o json": listOf(...names.map((name) => event(name, time))) },
  });
  for (const snapshot of inBothOrders(at(MONDAY, "web", "gone"), at(FRIDAY, "web"))) {
    expect(rows(snapshot, "events")).toBe("shop 0s Normal Pulled pod/web\n");
  }
});

test("the row and the description of a custom kind join its JSON", () => {
  const description = "Name:         lock\nNamespace:    shop\nHolder:       worker1\nRenewed:      never\n";
  const files = {
    "kubectl get leases -A": LEASES,
    "kubectl describe lease -A": description,
    paste: object("Lease", "lock", { apiVersion: "coordination.k8s.io/v1" }),
  };
  const snapshot = snapshotOf({ files });
  expect(rows(snapshot, "lease")).toBe("shop lock worker1 3d\n");
  expect(ask(describe, snapshot, "leases").text).toBe(description.replace(/ +/g, " "));
});

test("a newer table of a custom kind replaces the older", () => {
  const at = (time, table) => ({ name: table, at: time, files: { "kubectl get leases -A": table } });
  const old = at(MONDAY, `${LEASES}shop        gone   worker1   3d\n`);
  for (const snapshot of inBothOrders(old, at(FRIDAY, LEASES.replace("worker1", "worker2")))) {
    expect(rows(snapshot, "leases")).toBe("shop lock worker2 3d\n");
  }
});

test("pods in columns of the operator's own are listed, and are no pods or list for a check", () => {
  const files = {
    "kubectl get pods -A -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName": "NAME   NODE\nweb    worker1\n",
  };
  const snapshot = snapshotOf({ files });
  expect(rows(snapshot, "pods")).toBe("web\n");
  expect([snapshot.objects("Pod"), snapshot.lists.of("Pod", "shop")]).toEqual([[], undefined]);
});

test.each([
  ["kubectl get pods -A", "pods", { allNamespaces: true }, "No resources found."],
  ["kubectl get leases -n shop", "lease", { namespace: "shop" }, "No resources found."],
  ["kubectl get pods -n shop", "pods", { namespace: "shop" }, "No resources found in shop namespace."],
  ["kubectl get pods -n shop", "pods", { allNamespaces: true }, "This bundle shows no pods."],
  ["kubectl get pods -A -l app=web", "pods", { allNamespaces: true }, "This bundle shows no pods."],
])("after an empty `%s`, %s in %j: %s", (command, words, selection, warning) => {
  const snapshot = snapshotOf({ files: { [command]: "No resources found\n" } });
  expect(ask(get, snapshot, words, selection)).toEqual({ text: "", warnings: [warning] });
});
