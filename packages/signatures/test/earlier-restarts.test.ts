import { expect, test } from "vitest";
import { rootsOf } from "./advice.ts";

const ago = (seconds) => new Date(Date.UTC(2025, 5, 11, 8) - seconds * 1000).toISOString();
const flags = (ready, containersReady) =>
  Object.entries({ Ready: ready, ContainersReady: containersReady }).map(([type, status]) => ({ type, status }));

function pod(name, running, restartCount, conditions = flags("True", "True")) {
  const terminated = { exitCode: 137, startedAt: ago(running + 900), finishedAt: ago(running) };
  const ready = conditions[1].status === "True";
  const status = { name: "main", ready, restartCount, state: { running: { startedAt: ago(running) } } };
  return {
    ...{ apiVersion: "v1", kind: "Pod", metadata: { name, namespace: "kube-system", creationTimestamp: ago(9000) } },
    spec: { nodeName: "cp-b", containers: [{ name: "main" }] },
    status: {
      phase: "Running",
      conditions,
      containerStatuses: [{ ...status, lastState: restartCount ? { terminated } : {} }],
    },
  };
}

const event = (name, reason, message, age) => ({
  ...{ apiVersion: "v1", kind: "Event", metadata: { name: `${name}.${reason}`, namespace: "kube-system" } },
  ...{ involvedObject: { kind: "Pod", name, namespace: "kube-system" }, type: "Normal", reason, message },
  lastTimestamp: ago(age),
});

const withEffects = ({ signature, effects }) => [signature, ...effects.flatMap(withEffects)];

function signaturesOn(...objects) {
  const items = [...objects, event("other", "Pulled", "Container image already present", 0)];
  const roots = rootsOf(JSON.stringify({ apiVersion: "v1", items, kind: "List" }, null, 2));
  return roots.flatMap(withEffects);
}

const isCrashLoop = (...objects) => signaturesOn(...objects).includes("workload.crash-loop");

test("a pod that only its silent node makes unready is in no crash loop for its earlier restarts", () => {
  expect(isCrashLoop(pod("agent-x", 300, 3, flags("False", "False")))).toBe(true);
  expect(isCrashLoop(pod("agent-x", 300, 3, flags("False", "True")))).toBe(false);
});

test("nor is an API server that has run since its etcd came back", () => {
  const name = "kube-apiserver-cp-b";
  const killed = [
    pod(name, 60, 3),
    event(name, "Killing", "Container main failed liveness probe, will be restarted", 90),
  ];
  expect(isCrashLoop(...killed, pod("etcd-cp-b", 5000, 0))).toBe(true);
  expect(isCrashLoop(...killed, pod("etcd-cp-b", 70, 0))).toBe(false);
});

test("a pod gets time to become ready after a restart of the runtime", () => {
  const found = (age) => {
    const renewed = event("agent-x", "SandboxChanged", "Pod sandbox changed, it will be killed and re-created.", age);
    return signaturesOn(pod("agent-x", age, 7, flags("False", "False")), renewed);
  };
  expect([found(10), found(900)]).toEqual([[], ["workload.unavailable"]]);
});

test("the liveness probe of such an API server is no fault either", () => {
  const name = "kube-apiserver-cp-b";
  const kill = event(name, "Killing", "Container main failed liveness probe, will be restarted", 100);
  const found = (etcdRuns) => signaturesOn(pod(name, 66, 1), kill, pod("etcd-cp-b", etcdRuns, 0));
  expect([found(68), found(5000)]).toEqual([[], ["workload.liveness-probe-failing"]]);
});

test("a probe that failed before that restart does not take the time away, and one that fails after it does", () => {
  const renewed = event("agent-x", "SandboxChanged", "Pod sandbox changed, it will be killed and re-created.", 40);
  const failed = (age) => ({
    ...event("agent-x", "Unhealthy", "Readiness probe failed: dial tcp 10.42.1.7:80: connect: no route to host", age),
    type: "Warning",
  });
  const starting = pod("agent-x", 35, 3, flags("False", "False"));
  expect([45, 5].map((age) => isCrashLoop(starting, renewed, failed(age)))).toEqual([false, true]);
});
