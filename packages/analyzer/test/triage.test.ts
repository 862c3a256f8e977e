import { expect, test } from "vitest";
import { piecesOf } from "../src/node/triage/pieces.ts";
import { stemOf } from "../src/node/triage/desk.ts";
import { clustersOf, copiesIn, visitsOf } from "../src/triage/group.ts";
import { rootOf } from "../src/triage/roots.ts";
import { bundleFiles, inputOf } from "./sites.ts";

async function piecesIn(inbox) {
  const found = [];
  for (const [name, bundles] of Object.entries(inbox)) {
    const files = Object.assign({}, ...[bundles].flat().map(bundleFiles));
    found.push(...(await piecesOf(inputOf(files, name))).pieces);
  }
  return found;
}

async function visitsIn(inbox) {
  const visits = clustersOf(await piecesIn(inbox)).flatMap(visitsOf);
  return visits
    .map((pieces) =>
      pieces
        .map(({ input }) => input)
        .sort()
        .join(" "),
    )
    .sort();
}

const worker = { host: "node1", api: false };

test("a worker that saw no API joins its own master, though both sites' hosts are called alike", async () => {
  const inbox = { m1: { site: 1 }, m2: { site: 2 }, w1: { ...worker, site: 1 }, w2: { ...worker, site: 2 } };
  expect(await visitsIn(inbox)).toEqual(["m1 w1", "m2 w2"]);
});

test("names and addresses join only what is filed together, and only where one cluster can be meant", async () => {
  const blind = { ...worker, hasCa: false };
  expect(await visitsIn({ "a/m": { site: 1 }, "b/m": { site: 2 }, "b/w": blind })).toEqual(["a/m", "b/m b/w"]);
  expect(await visitsIn({ "a/m": {}, "b/w": blind })).toEqual(["a/m", "b/w"]);
  expect(await visitsIn({ m1: { site: 1 }, m2: { site: 2 }, w: blind })).toEqual(["m1", "m2", "w"]);
});

test("a host that is collected again begins a new visit, and each bundle joins the nearest", async () => {
  const inbox = {
    a: { at: "09:00" },
    b: { at: "09:20" },
    c: { ...worker, at: "09:19" },
    d: { ...worker, at: "15:00" },
  };
  expect(await visitsIn(inbox)).toEqual(["a", "b c", "d"]);
});

test("an archive of two sites' bundles gives two visits", async () => {
  expect(await visitsIn({ "all.zip": [{ site: 1 }, { ...worker, site: 2 }] })).toEqual(["all.zip", "all.zip"]);
});

test("a copy is known by its content, and another site's namesake is none", async () => {
  const copies = copiesIn(await piecesIn({ "a (1)": {}, a: {}, b: { site: 2 } }));
  expect([...copies].map((pair) => pair.map(({ input }) => input))).toEqual([["a (1)", "a"]]);
});

test.each([
  ["in/renamed/cluster/get/pods.txt", "in/renamed"],
  ["in/ksbundle-node1-20250305-090000/host/df.txt", "in/ksbundle-node1-20250305-090000"],
  ["in/supportbundle/secrets/a/b.json", "in/supportbundle"],
  ["in/site/master1/journalctl_-u_etcd.txt", "in/site"],
  ["in/manifest.json", undefined],
])("%s is of the bundle in %s", (path, folder) => {
  expect(rootOf(path)?.folder).toBe(folder);
});

test("a report's name holds only letters and digits of its input's", () => {
  expect(stemOf("../../杭州/<b>$(x)\n.tar.gz", 1)).toMatch(/^杭州-b-x-[\da-f]{10}$/);
});
