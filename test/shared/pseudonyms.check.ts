import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { leftIn, roundTrip } from "../support/pseudonyms.ts";
import { SHARED } from "../support/shared.ts";

/** Model-labelled, from each bundle's lists of nodes and namespaces. */
const FOREIGN = {
  "sosreport-kubernetes.tar.xz": ["juju-110cc2", "k8stest", "ingress-nginx-kubernetes-worker"],
  "troubleshoot-baseline.tar.gz": ["7d2e40cb41c1", "primary-node"],
  "troubleshoot-k3s.tar.gz": ["k3d-mycluster-server"],
  "troubleshoot-longhorn.tar.gz": ["troubleshoot-demo-00"],
};
const OF_CAPTURES = ["master1", "master2", "master3", "node1", "node2", "shop", "crash-loop", "unschedulable-cpu"];

// There `shop` is no namespace, but a part of an image's name, which stays.
const namesOf = (capture) => OF_CAPTURES.filter((name) => name !== "shop" || !capture.endsWith("/image-pull.tgz"));

const captures = readdirSync(join(SHARED, "captures"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".tgz"),
);

it.each([
  ...Object.entries(FOREIGN).map(([name, names]) => [`foreign/${name}`, names] as const),
  ...captures.map((name) => [`captures/${name}`, namesOf(name)] as const),
])("the copy of %s has none of its names or addresses, and the same findings", async (name, names) => {
  const paths = [join(SHARED, name)];
  const { tar, actual, expected } = await roundTrip(paths);
  expect(await leftIn(tar, paths, names)).toEqual([]);
  expect(actual).toEqual(expected);
});
