import { expect, it } from "vitest";
import { readOne } from "./read.ts";

const [ONE, TWO] = [1, 2].map((host) => `https://10.1.0.${host}:2379`);
const ID = "f1e2d3c4b5a69789";
const DECIMAL = BigInt(`0x${ID}`);
const HEADER = `"header":{"cluster_id":"7","member_id":"${DECIMAL}"}`;
const REFUSED = "failed: curl: (7) Failed connect to 10.1.0.2:2379; Connection refused";

it("reads the members from whichever member answered, with their exact ids", () => {
  const members = `[{"ID":"${DECIMAL}","name":"a","peerURLs":["https://10.1.0.1:2380"],"clientURLs":["${ONE}"]},{"ID":"16","peerURLs":["https://10.1.0.3:2380"],"isLearner":true}]`;
  expect(
    readOne(`etcd ${TWO}/v3/cluster/member/list: ${REFUSED}
etcd ${ONE}/v3beta/cluster/member/list: {${HEADER},"members":${members}}`),
  ).toMatchObject({
    format: "etcdctl-members",
    members: [
      { id: ID, name: "a", started: true, clientURLs: [ONE], startLine: 2 },
      { id: "10", started: false, isLearner: true },
    ],
  });
});

it("reads a status whose numbers are quoted, and gives a silent member no row", () => {
  const status = `{${HEADER},"version":"3.5.9","dbSize":"2100000000","leader":"${DECIMAL}","raftTerm":"7"}`;
  expect(
    readOne(`etcd ${ONE}/v3/maintenance/status: ${status}\netcd ${TWO}/v3/maintenance/status: ${REFUSED}`).endpoints,
  ).toMatchObject([{ endpoint: ONE, id: ID, dbSizeBytes: 2_100_000_000, isLeader: true, raftTerm: 7 }]);
});

it("reads alarms by name, and takes an error for no list of them", () => {
  const asked = `etcd ${ONE}/v3/maintenance/alarm:`;
  expect(readOne(`${asked} {"alarms":[{"memberID":"${DECIMAL}","alarm":"CORRUPT"}]}`).alarms).toMatchObject([
    { id: ID, alarm: "CORRUPT" },
  ]);
  expect(readOne(`${asked} {}`).alarms).toEqual([]);
  expect(readOne(`${asked} {"error":"context deadline exceeded","code":2}`).alarms).toBeUndefined();
});

it.each([
  ['{"health":"true"}', undefined, true],
  [REFUSED, undefined, false],
  ['{"health":"false"}', `{${HEADER}}`, true],
  ['{"health":"false"}', '{"message":"etcdserver: request timed out","code":14}', false],
  ['{"health":"false","reason":"RAFT NO LEADER"}', "404 page not found", false],
  ["failed: curl: (58) unable to load client key: -8178 (SEC_ERROR_BAD_KEY)", undefined, undefined],
])("takes /health %s and the read %s for healthy: %s", (health, read, healthy) => {
  const text = `etcd ${ONE}/health: ${health}${read ? `\netcd ${ONE}/v3/kv/range: ${read}` : ""}`;
  expect(readOne(text).endpoints.map((row) => row.healthy)).toEqual(healthy === undefined ? [] : [healthy]);
});
