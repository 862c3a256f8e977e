import type { Snapshot } from "@ksbundle/cluster";
import type { Detail } from "@ksbundle/matcher";
import type { ErrorChain, ErrorReason } from "@ksbundle/parser";
import type { Failure } from "./failures.ts";

type Words = readonly [en: string, zh: string];

const DOING: Partial<Record<string, Words>> = {
  open: ["open", "打开"],
  read: ["read", "读取"],
  write: ["write", "写入"],
  mkdir: ["create", "创建"],
  remove: ["remove", "删除"],
  rename: ["rename", "重命名"],
  exec: ["run", "执行"],
  dial: ["connect to", "连接"],
  lookup: ["look up", "解析"],
  listen: ["listen on", "监听"],
};

const WHY: Partial<Record<ErrorReason, Words>> = {
  unresolved: ["the name does not resolve", "域名无法解析"],
  "no-instance": ["no instance of it is registered", "没有已注册的实例"],
  refused: ["the connection is refused", "连接被拒绝"],
  unreachable: ["there is no route to it", "没有可达的路由"],
  "timed-out": ["it does not answer in time", "等待应答超时"],
  "hung-up": ["it closes the connection", "对端关闭了连接"],
  tls: ["the TLS handshake fails", "TLS 握手失败"],
  "address-in-use": ["something else does", "地址已被占用"],
  "address-unavailable": ["the machine has no such address, or no free port", "本机没有这个地址，或没有空闲端口"],
  "command-not-found": ["there is no such program", "找不到该程序"],
  "wrong-format": ["it is no program for this CPU", "它不是适用于本机 CPU 的程序"],
  "not-found": ["it does not exist", "它不存在"],
  "permission-denied": ["permission is denied", "没有权限"],
  "read-only": ["the file system is read-only", "文件系统为只读"],
  "no-space": ["there is no space left", "空间已用尽"],
  busy: ["it is in use", "它正被占用"],
  "already-exists": ["it exists already", "它已存在"],
  unauthorized: ["its credentials are refused", "认证未通过"],
  forbidden: ["it is not allowed to", "没有访问权限"],
  "unknown-flag": ["it has no such flag", "程序不支持该参数"],
  "not-set": ["it is not set", "它没有设置"],
};

/** "kubelet on node3 cannot open /etc/resolv.conf: it does not exist." Where the root is not understood, it is quoted. */
export function describe(failure: Failure, cluster: Snapshot): Detail {
  const { error } = failure;
  const [who, whoZh] = speakerOf(failure, cluster);
  if (!error) return { en: `${who} failed.`, zh: `${whoZh}运行失败。` };
  const [why, operand] = [error.reason && WHY[error.reason], operandOf(error)];
  if (!why || !operand) return { en: `${who} fails with: “${error.root}”.`, zh: `${whoZh}报错：“${error.root}”。` };
  const [doing, doingZh] = DOING[error.action ?? (error.operand?.type === "address" ? "dial" : "")] ?? ["use", "使用"];
  return { en: `${who} cannot ${doing} ${operand}: ${why[0]}.`, zh: `${whoZh}无法${doingZh} ${operand}：${why[1]}。` };
}

function speakerOf({ pod, about, unit, runner, host, error }: Failure, cluster: Snapshot): Words {
  const object = (pod && cluster.graph.workloadOf(pod)?.name) ?? about?.name;
  const isOwn = error?.message.carrier !== "event";
  const name = (isOwn ? object : undefined) ?? unit ?? runner ?? object;
  const place = isOwn && object ? undefined : host;
  if (!name) return place ? [`A program on ${place}`, `${place} 上的程序`] : ["The program", "程序"];
  return place ? [`${name} on ${place}`, `${place} 上的 ${name} `] : [name, `${name} `];
}

function operandOf({ operand }: ErrorChain): string | undefined {
  if (!operand) return undefined;
  const { value, port, resource } = operand;
  return resource ? `${resource} “${value}”` : port ? `${value}:${port}` : value;
}
