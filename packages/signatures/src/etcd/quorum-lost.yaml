id: etcd.quorum-lost
severity: critical
scope: cluster
component: etcd
match:
  # One or two rounds are an ordinary election. A member that keeps starting them gets no votes, or has a stalled disk.
  - all: ["is starting a new election at term"]
    atLeast: 3
    without: &slow-disk { any: ["sync duration of", "slow fdatasync"] }
    relayed: true
  - all: ["is starting a new election at term"]
    atLeast: 2
    without:
      { any: ["elected leader", "became leader at term", "changed leader from", "sync duration of", "slow fdatasync"] }
    relayed: true
  - all: ["is starting a new election at term"]
    alongside: { any: ["health check for peer", "prober detected unhealthy status"] }
    without:
      { any: ["elected leader", "became leader at term", "changed leader from", "sync duration of", "slow fdatasync"] }
    confidence: possible
    relayed: true
  - any:
      - "stepped down to follower since quorum is not active"
      - "/health error; no leader"
      - "/health false; no leader"
      - "RAFT NO LEADER"
      - "etcd cluster has no leader"
    without: *slow-disk
    relayed: true
  - all: ["etcdserver: no leader"]
    without: { any: ["elected leader", "became leader at term", "etcdserver: leader changed"] }
    relayed: true
  - any: ["publish error: etcdserver: request timed out", "failed to publish local member to cluster through raft"]
    without: *slow-disk
    confidence: possible
    relayed: true
  - all: ["no leader at term", "dropping"]
    without: { any: ["elected leader", "became leader at term", "sync duration of", "slow fdatasync"] }
    confidence: possible
    relayed: true
subject: { kind: Cluster, name: cluster }
needs: [etcd-member]
breaks: [api, node-api]
explains:
  - etcd.peer-unreachable
  - etcd.leader-churn
  - kubekey.etcd-health-check-failed
  - controlplane.apiserver-etcd-unreachable
  - controlplane.lb-no-backend
  - workload.crash-loop
resolvedBy: [etcd-quorum]
endedBy:
  - any: ["elected leader", "became leader at term", "changed leader from", "ready to serve client requests"]
window: 2m
title:
  en: etcd has lost its quorum
  zh: etcd 已失去多数派（quorum）
cause:
  en: >-
    Half or more of the etcd members are gone or cut off, so no leader can be elected and nothing commits. The API server
    can neither read nor write until a majority is back; pods that already run keep running.
  zh: 半数或更多的 etcd 成员已停止或失联，无法选出 leader，任何写入都无法提交。多数成员恢复之前，API Server 无法读写；已在运行的 Pod 不受影响。
checks:
  - text:
      en: On every etcd host, read why etcd stopped, or what it waits for.
      zh: 在每台 etcd 主机上查看 etcd 停止的原因，或它在等待什么。
    command: "{{>etcd-log 50}}"
  - text:
      en: Ask each running member for its state. If the others do have a leader, only this member is cut off.
      zh: 查询每个在运行的成员。如果其他成员有 leader，则只是这一个成员被隔离。
    command: "{{>etcdctl}} && $ctl endpoint status -w table"
  - use: application-etcd-checks
fixes:
  - use: etcd-keep-backups
  - use: etcd-start
    text:
      en: Start etcd on the missing members, and open TCP 2380 between them. With a majority back, etcd recovers by itself and loses nothing.
      zh: 在缺失的成员上启动 etcd，并放通成员之间的 TCP 2380。多数成员恢复后 etcd 会自行恢复，数据不会丢失。
    host: "{{absentHosts}}"
  - use: etcd-put-back
    host: "{{absentHosts}}"
  - text:
      en: >-
        Leave the surviving member running, and its data alone. Only if the others are lost for good must the cluster be rebuilt from it;
        `ksbundle explain etcd.data-corrupt` has those steps.
      zh: 保持幸存成员继续运行，不要改动它的数据。只有确认其他成员已无法恢复时，才需要以它重建集群，步骤见 `ksbundle explain etcd.data-corrupt`。
  - use: application-etcd-fixes
examples:
  fires:
    - |
      2024-05-06 03:12:50.100000 I | raft: 5d1c7e90a3b2f461 is starting a new election at term 41
      2024-05-06 03:12:50.100100 I | raft: 5d1c7e90a3b2f461 received MsgVoteResp from 5d1c7e90a3b2f461 at term 42
      2024-05-06 03:12:56.300000 I | raft: 5d1c7e90a3b2f461 is starting a new election at term 42
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"etcdhttp/metrics.go:173","msg":"serving /health false; no leader"}'
    - "Error from server: rpc error: code = Unavailable desc = etcdserver: no leader"
    - |
      https://172.20.3.11:2379 is unhealthy: failed to commit proposal: context deadline exceeded
      https://172.20.3.12:2379 is unhealthy: failed to connect: dial tcp 172.20.3.12:2379: connect: connection refused
      https://172.20.3.13:2379 is unhealthy: failed to connect: dial tcp 172.20.3.13:2379: connect: connection refused
    - |
      2024-05-06 03:12:50.640410 W | rafthttp: health check for peer 5d1c7e90a3b2f461 could not connect: dial tcp 172.20.3.11:2380: connect: no route to host
      2024-05-06 03:12:50.640900 W | rafthttp: health check for peer 9e04b6c1d27a8f35 could not connect: dial tcp 172.20.3.12:2380: connect: no route to host
  quiet:
    - |
      2024-05-06 03:12:50.100000 I | raft: 5d1c7e90a3b2f461 is starting a new election at term 1
      2024-05-06 03:12:51.300000 I | raft: 5d1c7e90a3b2f461 is starting a new election at term 2
      2024-05-06 03:12:52.700000 I | raft: 5d1c7e90a3b2f461 is starting a new election at term 3
      2024-05-06 03:12:52.710000 I | raft: raft.node: 5d1c7e90a3b2f461 elected leader 5d1c7e90a3b2f461 at term 4
