import { describe, expect, test } from "vitest";
import { flat, formatsOf, objectsOf, text } from "./support.ts";

const FIRST = "  Warning  FailedMount  6m (x20 over 2d)  kubelet  mount failed: exit status 32";
const SECOND = "  Normal   Pulled       2m                kubelet  Image is present";
const MOUNT = [
  "Mounting command: mount",
  "mount: wrong fs type on 10.1.0.9:/books,",
  "       missing codepage or helper program, or other error",
  "",
  "       In some cases useful info is found in syslog - try",
  "       dmesg | tail or so.",
];

describe("events without their object", () => {
  test.each([
    [
      "the whole section",
      text("Events:", "  Type  Reason  Age  From  Message", "  ----  ------  ----  ----  -------", FIRST, SECOND),
    ],
    ["a blank line for the rule", text("Type Reason Age From Message", "", flat(FIRST), flat(SECOND))],
    ["rows alone", text(FIRST, SECOND)],
    ["one line", flat(`Events: Type Reason Age From Message ---- ------ ---- ${FIRST} ${SECOND}`)],
    ["a row in bold", text(FIRST, SECOND.replace("Normal", "**Normal"))],
  ])("are read from %s", (_name, input) => {
    const events = objectsOf(input);
    expect(events).toMatchObject([
      {
        reason: "FailedMount",
        count: 20,
        message: "mount failed: exit status 32",
        printed: { lastSeen: "6m", firstSeen: "2d" },
      },
      { type: "Normal", source: { component: "kubelet" }, message: "Image is present" },
    ]);
    expect(events.map(({ involvedObject }) => involvedObject)).toEqual([undefined, undefined]);
    expect(events[1].count).toBeUndefined();
  });

  test("may have no source", () => {
    const [event] = objectsOf("Warning FailedScheduling <unknown> 0/3 nodes are available");
    expect([event.source, event.message]).toEqual([undefined, "0/3 nodes are available"]);
  });
});

describe.each([
  ["as printed", (input) => input],
  ["without indentation", flat],
])("a message of several lines %s", (_name, damage) => {
  test.each([[[]], [[SECOND]]])("is whole before %j", (after) => {
    const [event] = objectsOf(damage(text(FIRST, ...MOUNT, ...after)));
    expect(event.message.split("\n").slice(1)).toEqual(MOUNT.map((line) => line.trim()));
    expect([event.startLine, event.endLine]).toEqual([1, 7]);
  });
});

test.each([
  "这个节点的文件系统是 btrfs，请问怎么办",
  "The disk was replaced last week.",
  "has anyone seen this?",
  "Mar 06 01:30:00 birch kubelet[812]: volume is gone",
])("what follows the last event is left out: %s", (after) => {
  expect(objectsOf(text(FIRST, after))).toMatchObject([{ endLine: 1, message: "mount failed: exit status 32" }]);
  expect(formatsOf(text(FIRST, after))).toHaveLength(2);
});

test.each([
  ["kubectl -n shop describe pod web-0", { kind: "Pod", namespace: "shop", name: "web-0" }],
  ["kubectl describe po/web-0 --namespace=shop | tail -5", { kind: "Pod", namespace: "shop", name: "web-0" }],
  ["kubectl --kubeconfig admin.conf describe node birch -n shop", { kind: "Node", name: "birch" }],
  ["kubectl describe pod web-0 web-1", undefined],
  ["kubectl describe pod -l app=web", undefined],
  ["kubectl describe pod $POD", undefined],
])("events alone are about the one object that their command names: %s", (command, about) => {
  const row = "  Warning  Failed  2m (x9 over 16m)  kubelet  Error: ImagePullBackOff";
  expect(objectsOf(`$ ${command}\n${row}\n`).map(({ involvedObject }) => involvedObject)).toEqual([about]);
});
