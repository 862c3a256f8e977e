id: etcd.member-already-bootstrapped
severity: critical
scope: host
component: etcd
match:
  - all: ["has already been bootstrapped"]
    confidence: confirmed
  - all: ["has previously registered with discovery service"]
    confidence: confirmed
captures:
  - "member (?<memberId>[0-9a-f]{12,16}) has already"
breaks: [etcd-member, api]
explains: [workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: ["ready to serve client requests"]
window: never
title:
  en: An etcd member has lost its data but is still in the cluster
  zh: etcd 成员的数据已丢失，但仍在集群成员列表中
cause:
  en: >-
    Member {{memberId|in the evidence}} starts with an empty data directory and tries to found the cluster, while its peers remember it as
    started. etcd refuses, because a member that forgot its log could undo committed writes.
  zh: 成员 {{memberId|（见证据）}} 以空数据目录启动并尝试初始化集群，而其他成员记录它早已加入。丢失日志的成员可能破坏已提交的数据，因此 etcd 拒绝启动。
checks:
  - text:
      en: See whether the data is only out of place, on a disk that is not mounted or under another --data-dir.
      zh: 先确认数据是否只是不在原位，例如磁盘未挂载或 --data-dir 有变。
    command: ls -l {{etcdDataDir|/var/lib/etcd}}/member; lsblk
    host: "{{host}}"
  - text:
      en: On a working member, confirm that this ID is listed with the failing host's address.
      zh: 在正常成员上确认该 ID 对应的正是故障主机的地址。
    command: "{{>etcdctl}} && $ctl member list -w table"
  - use: application-etcd-checks
fixes:
  - text:
      en: If the data is only out of place, put it back. If the ID is another host's, correct the settings that were copied from there. Nothing more is then needed.
      zh: 若数据只是不在原位，恢复原位即可；若该 ID 属于另一台主机，说明配置是从那里照搬的，改正即可。这两种情况都无需后续步骤。
  - use: etcd-stop
  - use: etcd-remove
  - use: etcd-rejoin
  - use: application-etcd-fixes
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdmain: member 5d1c7e90a3b2f461 has already been bootstrapped"
    - '{"level":"fatal","ts":"2024-05-06T03:12:50.640Z","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"member 5d1c7e90a3b2f461 has already been bootstrapped"}'
  quiet:
    - "2024-05-06 03:12:50.640410 N | etcdmain: the server is already initialized as member before, starting as etcd member..."
