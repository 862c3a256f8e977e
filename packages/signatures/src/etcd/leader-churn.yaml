id: etcd.leader-churn
severity: warning
scope: cluster
component: etcd
match:
  - all: ["raft.node:"]
    any: ["changed leader from", "lost leader"]
    atLeast: 3
    alongside: &elected { any: ["elected leader", "changed leader from", "became leader at term"] }
    relayed: true
  # Fewer elections count only where no restart, handover or returning peer accounts for them.
  - any: ["changed leader from", "lost leader", "elected leader"]
    all: ["raft.node:"]
    atLeast: 3
    without: &accounted-for
      any:
        [
          "leadership transfer",
          "MsgTimeoutNow",
          "ready to serve client requests",
          "became active",
          "restarting member",
          "restarting local member",
        ]
    confidence: possible
    relayed: true
  - all: ["is starting a new election at term"]
    pattern: 'at term \d\d'
    atLeast: 2
    alongside: *elected
    without: *accounted-for
    confidence: possible
    relayed: true
  # The term counts the elections so far.
  - any: ["message with higher term", "lost leader", "changed leader from"]
    pattern: 'term:? \d{3}'
    alongside: *elected
    without: *accounted-for
    confidence: possible
    relayed: true
  - any: &interrupted ["etcdserver: leader changed", "possibly due to previous leader failure"]
    carriers: [command, text, event, status]
    confidence: possible
    relayed: true
  - any: *interrupted
    none: ["took too long"]
    without: *elected
    lasting: 1m
    confidence: possible
    relayed: true
needs: [etcd-member]
breaks: [api]
explains: [controlplane.apiserver-etcd-unreachable]
resolvedBy: [etcd]
title:
  en: etcd keeps changing its leader
  zh: etcd 频繁切换 leader
cause:
  en: >-
    Elections succeed, but the leader is soon lost again, and requests in flight fail each time. Heartbeats are arriving late:
    the usual reasons are a slow disk, a starved CPU or packet loss.
  zh: 选举能够完成，但 leader 很快再次丢失，每次切换都会使进行中的请求失败。这说明心跳未能按时到达，常见原因是磁盘慢、CPU 不足或网络丢包。
checks:
  - text:
      en: On every member, look for late disk syncs and heartbeats.
      zh: 在每个成员上查找磁盘同步和心跳延迟的记录。
    command: "{{>etcd-log 5000}} | grep -E 'sync duration|slow fdatasync|heartbeat on time|became inactive'"
  - text:
      en: Watch I/O wait (wa), stolen time (st) and swapping on each, and ping the other members for loss.
      zh: 观察各成员的 I/O 等待（wa）、被抢占时间（st）和换页情况，并 ping 其他成员检查丢包。
    command: vmstat 2 15
  - text:
      en: Read the time limits in use. etcd's defaults are 100 and 1000 ms; KubeKey already sets 250 and 5000.
      zh: 查看当前的心跳间隔和选举超时。etcd 默认为 100 和 1000 毫秒，KubeKey 已设为 250 和 5000。
    command: "{{>etcd-settings}} | grep -iE 'heartbeat|election'"
  - use: application-etcd-checks
fixes:
  - text:
      en: Move busy workloads and backups off the etcd hosts, and give etcd a disk of its own.
      zh: 将高负载业务和备份任务移出 etcd 主机，并为 etcd 提供独立磁盘。
  - text:
      en: If the limits are lower, set --heartbeat-interval=250 and --election-timeout=5000 on all members. Restart one at a time, while the others are healthy.
      zh: 若当前值更小，在所有成员上设置 --heartbeat-interval=250 和 --election-timeout=5000。逐个重启，每次先确认其他成员正常。
    risk: disrupts
  - text:
      en: Give its pods enough CPU and a fast volume, and spread them over nodes that are not overloaded.
      zh: 为这些 Pod 提供足够的 CPU 和高速存储卷，并将它们分散到负载不高的节点上。
    when: { etcd: application }
examples:
  fires:
    - |
      2024-05-06 03:12:50.100000 I | raft: raft.node: 5d1c7e90a3b2f461 lost leader 9e04b6c1d27a8f35 at term 212
      2024-05-06 03:12:51.100000 I | raft: raft.node: 5d1c7e90a3b2f461 elected leader 5d1c7e90a3b2f461 at term 212
      2024-05-06 03:13:20.100000 I | raft: raft.node: 5d1c7e90a3b2f461 lost leader 5d1c7e90a3b2f461 at term 213
      2024-05-06 03:13:21.100000 I | raft: raft.node: 5d1c7e90a3b2f461 elected leader 9e04b6c1d27a8f35 at term 213
    - "Error from server: etcdserver: leader changed"
    - |
      May 06 11:12:40 cp-b etcd[912]: raft.node: 5d1c7e90a3b2f461 elected leader 5d1c7e90a3b2f461 at term 4471
      May 06 11:14:02 cp-b etcd[912]: 5d1c7e90a3b2f461 [term: 4471] received a MsgVote message with higher term from 9e04b6c1d27a8f35 [term: 4472]
  quiet:
    - |
      2024-05-06 03:12:50.100000 I | raft: raft.node: 5d1c7e90a3b2f461 lost leader 9e04b6c1d27a8f35 at term 3
      2024-05-06 03:12:51.100000 I | raft: raft.node: 5d1c7e90a3b2f461 elected leader 5d1c7e90a3b2f461 at term 3
