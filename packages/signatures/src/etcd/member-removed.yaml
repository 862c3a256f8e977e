id: etcd.member-removed
severity: critical
scope: host
component: etcd
match:
  - any: ["has been permanently removed from the cluster", "data-dir used by this member must be removed"]
    confidence: confirmed
  # The members that remain say this.
  - all: ["reject"]
    any:
      - "reject message from removed member"
      - "rejected Raft message from removed member"
      - "rejected stream from remote peer because it was removed"
      - "since it was removed"
    pattern: "(?<rejection>reject)"
    # A member that has just been removed is turned away for a moment.
    lasting: 1m
    relayed: true
captures:
  - '(?:stream from peer|from removed member|removed-member-id|remote-peer-id-from)\W{1,4}(?<peer>[0-9a-f]{12,16})\b'
subject: { kind: EtcdMember, name: "{{peer}}" }
breaks: [etcd-member, api]
explains: [node.not-ready, workload.crash-loop]
# Its mirror pod can still show as Ready, since its kubelet reports through the API server that has lost it.
resolvedBy: [etcd-member]
endedBy:
  - all: ["ready to serve client requests"]
  # It has joined again, under another id.
  - all: ["peer", "became active"]
title:
  en: A removed etcd member is starting with its old data
  zh: 已被移除的 etcd 成员仍以旧数据启动
cause:
  en: >-
    The cluster has removed the member {{peer|in the evidence}}, and never accepts a removed ID again. Its data directory still holds that ID,
    so etcd stops each time that it reaches its peers.
  zh: 集群已移除成员 {{peer|（见证据）}}，而被移除的 ID 永远不会再被接受。其数据目录中仍保存着旧 ID，因此 etcd 每次连上其他成员就会退出。
checks:
  - text:
      en: On a working member, list the members. The removed one is the etcd host that is missing.
      zh: 在正常成员上查看成员列表，不在其中的那台 etcd 主机就是被移除的成员。
    command: "{{>etcdctl}} && $ctl member list -w table"
  - use: application-etcd-checks
fixes:
  - text:
      en: The members that log the rejection are the good ones, so leave them running. The host to repair is the one whose etcd logs "permanently removed".
      zh: 记录“拒绝连接”日志的是正常成员，请保持其运行。需要处理的是 etcd 日志中出现“permanently removed”的那台主机。
    when: { rejection: "*" }
  - text:
      en: If the removal was intended, keep etcd from starting on the removed host, and skip the rest.
      zh: 若本就打算下线该成员，只需让那台主机不再启动 etcd，无需后续步骤。
  - use: etcd-rejoin-unnamed
    when: { rejection: "*" }
  - use: etcd-stop
    unless: &bystander { rejection: "*" }
  - use: etcd-rejoin
    unless: *bystander
  - use: application-etcd-fixes
examples:
  fires:
    - "2024-05-06 03:12:50.640410 E | etcdserver: the member has been permanently removed from the cluster"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/server.go:1151","msg":"data-dir used by this member must be removed"}'
    - "2024-05-06 03:12:50.640410 W | rafthttp: rejected the stream from peer 5d1c7e90a3b2f461 since it was removed"
  quiet:
    - "2024-05-06 03:12:50.640410 I | etcdserver/membership: removed member 5d1c7e90a3b2f461 from cluster 7a31c0de55e2b904"
