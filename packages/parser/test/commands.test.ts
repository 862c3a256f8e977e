import { describe, expect, test } from "vitest";
import { hintsOfCommand } from "../src/commands/hints.ts";
import { readPrompt } from "../src/commands/prompt.ts";
import { parse } from "../src/index.ts";
import { SAMPLES } from "./samples.ts";

test.each([
  ["[root@alder ~]# kubectl get po", "kubectl get po", "alder"],
  ["ops@birch:~/charts$ ./install.sh", "./install.sh", "birch"],
  ["[08:10]:[ops@birch:~]$ uptime", "uptime", "birch"],
  ["(⎈ |lab:shop)ops@birch:~$ k get po", "k get po", "birch"],
  ['ops@birch:~$ logger "kubelet: it is down"', 'logger "kubelet: it is down"', "birch"],
  ["alder:~ # df -h", "df -h", "alder"],
  ["PS C:\\Users\\ops> kubectl get no", "kubectl get no", undefined],
  ["➜  charts git:(main) k get ev", "k get ev", undefined],
  ["#df -h", "df -h", undefined],
  ["    kubectl -n shop describe po cart-0", "kubectl -n shop describe po cart-0", undefined],
  ["在另一台机器上执行kubectl get nodes", "kubectl get nodes", undefined],
  ["docker version 的结果：", "docker version", undefined],
  ["Output of `kubectl get pvc -n shop`:", "kubectl get pvc -n shop", undefined],
])("%j is a typed command", (line, command, host) => {
  const prompt = readPrompt(line);
  expect([prompt?.command, prompt?.host]).toEqual([command, host]);
});

test.each([
  "# Global settings",
  "docker daemon is not running",
  "kubectl get nodes says that the connection to the server was refused",
  "执行kubectl get nodes报错 Unable to connect to the server: EOF",
  'Job for etcd.service failed. See "systemctl status etcd.service" for details.',
  "  kubectl apply -f [podnetwork].yaml",
  "[root@alder ~]# kubectl get po The connection to the server 10.0.0.1:6443 was refused",
  "$ kubectl logs cart-0 E0301 10:00:01.100000 1 main.go:40] lost",
  "root@alder:/# rafthttp: lost the stream",
])("%j is no typed command", (line) => {
  expect(readPrompt(line)).toBeUndefined();
});

test.each([
  ["#!/bin/sh\nalert 'disk is full'", [true, true]],
  ['if dmesg | grep "table full"; then\nnf_conntrack: table full', [true, false]],
  ["# Avoids: too many open files\nfs.inotify.max_user_instances = 8192", [true, false]],
  ["# 避免报 x509: unknown authority\ntls_config:", [true, false]],
  ["# Failed to pull the image\nIt began yesterday", [false, false]],
  ['  expr: count_over_time({unit="etcd"} |= "space exceeded" [5m])', [true]],
])("the typed lines of %j are %j", (text, typed) => {
  const lines = parse(text).documents.flatMap((document) => document.lines);
  expect(lines.map(({ prompt = false }) => prompt)).toEqual(typed);
});

test.each([
  ["kubectl -nshop get deploy.apps/cart -o wide", { namespace: "shop", kind: "Deployment" }],
  ["kubectl get po,svc -A", {}],
  ["kubectl get nodes.longhorn.io", {}],
  [
    "sudo k logs -fp cart-0 -c app --namespace=shop 2>&1 | tail -n 5",
    { namespace: "shop", pod: "cart-0", container: "app", previous: true },
  ],
  ["kubectl logs --tail 20 pod/cart-0 app", { pod: "cart-0", container: "app" }],
  ["kubectl logs deploy/cart", {}],
  ["kubectl logs -n shop $(kubectl get po -n other -o name) -f", { namespace: "shop" }],
  ["journalctl -xeu kubelet.service -n 50", { unit: "kubelet" }],
  ["journalctl -u kubelet -u docker", {}],
  ["docker logs k8s_app_cart-0_shop_77c1_2", { namespace: "shop", pod: "cart-0", container: "app" }],
])("%j gives the hints %j", (command, hints) => {
  expect(hintsOfCommand(command)).toEqual({ command, ...hints });
});

describe("a prompt's hints", () => {
  const table = SAMPLES["kubectl-get"];
  const namespaces = (text) =>
    parse(text).documents.flatMap(({ objects }) => (objects ? [objects[0].metadata.namespace] : []));

  test("reach its output, past a blank line or into a fence", () => {
    expect(namespaces(`$ kubectl get po -n shop\n\n${table}`)).toEqual(["shop"]);
    expect(namespaces(`kubectl get po -n shop\n\`\`\`\n${table}\n\`\`\``)).toEqual(["shop"]);
  });

  test("come from all lines of a continued command", () => {
    expect(namespaces(`$ kubectl get po \\\n  -n shop\n${table}`)).toEqual(["shop"]);
  });

  test.each(["\n\n", "\n另一个项目里是这样的\n", "\n```\n```\n"])("stop at %j after the output", (between) => {
    expect(namespaces(`$ kubectl get po -n shop\n${table}${between}${table}`)).toEqual(["shop", undefined]);
  });

  test("reach every table of `get all`", () => {
    expect(namespaces(`$ kubectl get all -n shop\n${table}\n\n${table}`)).toEqual(["shop", "shop"]);
  });

  test("do not make a later table or remark part of a log", () => {
    const { documents } = parse(`$ kubectl logs cart-0 -n shop\nstarting\n${table}\n\nAny idea?`);
    expect(documents.map(({ format }) => format)).toEqual(["loose", "log", "kubectl-get", "loose"]);
    expect(documents[1]).toMatchObject({ pod: "cart-0", records: [{ message: "starting" }] });
  });
});

test("a command in a container's script does not end its description", () => {
  const script = "    Command:\n      sh\n      -c\n      kubectl get nodes\n    State:";
  const { documents } = parse(SAMPLES["kubectl-describe"].replace("    State:", script));
  expect(documents.map(({ format }) => format)).toEqual(["kubectl-describe"]);
});

describe("failed commands", () => {
  test.each([
    ["-bash: crictl: 未找到命令", "not-found"],
    ["sh: 1: etcdctl: not found", "not-found"],
    [
      "The connection to the server localhost:8080 was refused - did you specify the right host or port?",
      "unreachable",
    ],
    [
      "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?",
      "unreachable",
    ],
    ["error: You must be logged in to the server (Unauthorized)", "denied"],
    ["Error: context deadline exceeded", "timed-out"],
    ["Error: UPGRADE FAILED: another operation is in progress", "failed"],
  ])("%j is %s", (message, reason) => {
    expect(parse(message).documents).toMatchObject([{ format: "command-error", reason, message }]);
  });

  test("an error broken after a colon is one message", () => {
    const [error] = parse("Unable to connect to the server: x509:\ncertificate has expired").documents;
    expect(error.message).toBe("Unable to connect to the server: x509: certificate has expired");
  });

  test.each([
    ["something odd happened", "command-error"],
    ["Warning: v1 Endpoints is deprecated in v1.33+", "loose"],
    ["No resources found", "empty-list"],
    [SAMPLES["etcdctl-health"], "etcdctl-health"],
  ])("%j on standard error is %s", (text, format) => {
    expect(parse(text, { stderr: true }).documents).toMatchObject([{ format }]);
  });

  test("a list that failed is not empty", () => {
    const { documents } = parse("No resources found.\nUnable to connect to the server: EOF");
    expect(documents.map(({ format }) => format)).toEqual(["loose", "command-error"]);
  });

  test("a refusal in a log's place is no record, but the program's own error is", () => {
    const format = (text) => parse(text, { pod: "cart-0" }).documents[0].format;
    expect(format('Error from server (BadRequest): container "app" is waiting to start')).toBe("command-error");
    expect(format("Error: no database")).toBe("log");
  });
});
