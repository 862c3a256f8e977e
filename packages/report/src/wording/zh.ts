import type { Gap } from "@ksbundle/matcher";
import { en, type Wording } from "./en.ts";

const { number } = en;

const GAP_REASONS: Record<Gap["reason"], string> = {
  truncated: "内容被截断",
  corrupt: "内容已损坏",
  limit: "超出读取上限",
  empty: "内容为空",
  binary: "不是文本",
  unreadable: "无法读取",
  sensitive: "含敏感信息，已跳过",
  "not-collected": "未采集",
  "own-report": "是 ksbundle 自己的报告，已跳过",
};

function problems(total: number, critical: number): string {
  if (critical === total) return `发现 ${number(total)} 个严重问题。`;
  if (critical === 0) return `发现 ${number(total)} 个警告级问题，没有严重问题。`;
  return `发现 ${number(total)} 个问题：${number(critical)} 个严重，${number(total - critical)} 个警告。`;
}

export const zh: Wording = {
  tag: "zh-CN",
  title: "集群诊断报告",
  comma: "、",
  semicolon: "；",
  colon: "：",
  space: "",
  number,
  aside: (text, aside) => `${text}（${aside}）`,
  more: (count) => `另有 ${number(count)} 项`,
  files: (count) => `${number(count)} 个文件`,
  standardInput: "标准输入",
  verboseHint: "部分列表有省略。加 --verbose 可查看全部内容，以及各连带影响的处理建议。",

  verdict: {
    problems,
    unlinked: () => "从输入中看不出它们之间有关联，需要分别处理。",
    noneFound: "在已读取的内容中未发现已知故障。",
    noneLeft: "除已忽略的问题外，未发现已知故障。",
    inconclusive: "无法判断",
    notHealthy: "这并不表示集群正常。",
    incomplete: (where) => `输入不完整（${where}），可能还有本报告未列出的问题。`,
    timesDiffer: (first, last) => `各诊断包的收集时间不同（${first} 至 ${last}），每个对象以最新的状态为准。`,
    checked: (what) => `已检查：${what}。`,
    notChecked: (what) => `部分内容因缺少输入而未检查（${what}）。`,
    wasResolved: (count) => `此前出现过的 ${number(count)} 个问题已恢复。`,
  },

  severity: { critical: "严重", warning: "警告" },
  certainty: { confirmed: "原因已确认", likely: "很可能的原因", possible: "疑似原因，尚未确认", unknown: "原因未查明" },
  symptomOnly: "现象确实存在，但从输入中能识别的内容还无法确定原因。",
  label: {
    subjects: "涉及对象",
    down: "不可用",
    seen: "出现情况",
    cause: "原因",
    evidence: "证据",
    effects: "连带影响",
    checks: "排查",
    fixes: "处理",
  },
  risk: { disrupts: "会中断服务：将停止或重启可能仍在工作的组件", "loses-data": "危险操作：可能丢失数据" },
  fixesWithheld: (id) =>
    `原因尚未确认，因此未列出会中断服务或丢失数据的步骤。排查确认后，可用“ksbundle explain ${id}”查看。`,
  outOfService: (workloads) => `${workloads}：无法提供服务`,
  onHosts: (hosts) => `在 ${hosts} 上执行：`,
  doOnHosts: (hosts) => `请在 ${hosts} 上操作。`,
  times: (count) => `${number(count)} 次`,
  between: (first, last) => `${first} 至 ${last}`,
  wholeCluster: "整个集群",
  kinds: { EtcdMember: "etcd 成员", Host: "主机", Node: "节点", Workload: "工作负载" },
  inNamespace: (names, namespace) => `${names}（命名空间 ${namespace}）`,

  section: {
    resolved: "已恢复的问题",
    ignored: "已按要求忽略",
    notes: "提示",
    gaps: "未能读取的内容",
    failedCommands: "执行失败的命令",
    unrecognised: "未匹配任何故障特征的错误日志",
    notChecked: "未检查的内容及采集方法",
  },
  withEffects: (count) => `含 ${number(count)} 项连带影响`,
  onHost: (what, host) => `${what}（主机 ${host}）`,
  aCommand: "某条命令",
  // A stored report may have its details in English.
  gap: (reason, detail) => (/\p{sc=Han}/u.test(detail) ? detail : `${GAP_REASONS[reason]}（“${detail}”）`),

  read: {
    objects: (count, kind) => `${number(count)} 个${kind === "Node" ? "节点" : ` ${kind}`}`,
    otherObjects: (count) => `${number(count)} 个其他对象`,
    etcdMembers: (count) => `${number(count)} 个 etcd 成员`,
    logLines: (count) => `${number(count)} 行日志`,
    otherLines: (count) => `${number(count)} 行命令输出`,
  },

  glance: {
    title: "集群概览",
    nodes: "节点",
    etcd: "etcd 成员",
    objects: "已读取的对象",
    name: "名称",
    state: "状态",
    roles: "角色",
    version: "版本",
    address: "地址",
    unknown: "未知",
    leader: "Leader",
    answers: "有响应",
    silent: "无响应",
  },
  timeline: {
    title: "时间线",
    firstSigns: "各问题的最早记录",
    entries: (count) => `全部记录（${number(count)} 条）`,
    noHost: "集群",
    other: "其他记录",
    resolved: "已恢复",
    assumed: "* 原始记录缺少年份或时区，其位置根据其余输入推定。",
  },
  effectsInDetail: "连带影响的证据和处理建议",
  moreEvidence: (count) => `另有 ${number(count)} 条证据`,
  showAll: (count) => `全部 ${number(count)} 个`,
};
