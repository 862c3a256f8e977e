id: etcd.space-quota-exceeded
severity: critical
scope: cluster
component: etcd
match:
  - any:
      - "database space exceeded"
      - "alarm:NOSPACE"
      - "alarm NOSPACE"
      - "exceeded backend quota"
    confidence: confirmed
    relayed: true
  - all: ["etcdserver: no space"]
    none: ["no space left"]
    confidence: confirmed
    relayed: true
  - any: ["alarm raised", "due to an alarm", "Active Alarm"]
    all: ["NOSPACE"]
    confidence: confirmed
    relayed: true
subject: { kind: Cluster, name: cluster }
breaks: [api, node-api]
explains:
  - etcd.peer-unreachable
  - kubekey.etcd-health-check-failed
  - controlplane.apiserver-etcd-unreachable
  - workload.pods-not-created
# Under this alarm etcd and the API server both still pass their health checks.
resolvedBy: [etcd-alarms]
endedBy:
  - any: ["alarm disarmed"]
title:
  en: etcd has reached its space quota and refuses writes
  zh: etcd 达到存储配额，拒绝写入
cause:
  en: >-
    The database has grown to its quota (2 GiB by default), and the NOSPACE alarm blocks all writes, however much disk is free.
    Health checks may still pass. The alarm stays until the space is reclaimed and it is disarmed.
  zh: 数据库已达到配额（默认 2 GiB），NOSPACE 告警会阻止一切写入，与磁盘剩余空间无关，健康检查也可能仍显示正常。必须回收空间并手动解除告警。
checks:
  - text:
      en: Read each member's size and raft state.
      zh: 查看各成员的数据库大小和状态。
    command: "{{>etcdctl}} && $ctl endpoint status {{>etcd-all-members}} -w table"
  - use: application-etcd-checks
fixes:
  - text:
      en: On a member, confirm that this etcd has the alarm, and take a snapshot. If it has none, the error comes from an application's own etcd.
      zh: 在任一成员上确认这套 etcd 确有告警，并保存快照。若没有告警，报错来自某个应用自带的 etcd。
    command: "{{>etcdctl}} && $ctl alarm list | grep NOSPACE && $ctl snapshot save /root/etcd-over-quota.db"
  - text:
      en: On the same member, drop the history up to the current revision. Current objects are kept.
      zh: 在同一成员上压缩到当前 revision。只丢弃历史版本，现有对象不受影响。
    command: >-
      test -s /root/etcd-over-quota.db && {{>etcdctl}}
      && $ctl --command-timeout=5m compact --physical "$($ctl endpoint status -w json | grep -oP '"revision":\K\d+')"
    risk: loses-data
  - text:
      en: Defragment the members in turn, the leader last. Each does not answer meanwhile, and needs free disk for a second copy of the database, so see `df` first.
      zh: 逐个成员整理碎片，leader 放在最后。期间该成员不响应请求，且磁盘须能再容纳一份数据库，请先用 `df` 确认。
    command: "{{>etcdctl}} && $ctl alarm list | grep NOSPACE && {{>etcd-defrag}}"
    risk: disrupts
  - text:
      en: If the database is still near its quota, raise --quota-backend-bytes (up to 8 GiB) on all members, restarting one at a time.
      zh: 若数据库仍接近配额，在所有成员上调大 --quota-backend-bytes（不超过 8 GiB），并逐个重启。
    risk: disrupts
  - text:
      en: Once every member is below its quota, disarm the alarm.
      zh: 所有成员都低于配额后，解除告警。
    command: "{{>etcdctl}} && $ctl alarm list | grep NOSPACE && $ctl alarm disarm"
  - text:
      en: >-
        With etcdctl inside its pods, take a snapshot, run `compact`, then `defrag` on one member at a time, and `alarm disarm`.
        Turn on auto-compaction in its chart.
      zh: 在它的 Pod 内用 etcdctl 保存快照，执行 `compact`，逐个成员执行 `defrag`，最后执行 `alarm disarm`。并在其 Chart 中开启自动压缩。
    when: { etcd: application }
    risk: loses-data
examples:
  fires:
    - "Error from server: etcdserver: mvcc: database space exceeded"
    - "memberID:6709410231458873441 alarm:NOSPACE"
    - "2024-05-06 03:12:50.640410 W | etcdserver: alarm NOSPACE raised by peer 5d1c7e90a3b2f461"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/apply.go:737","msg":"alarm raised","alarm":"NOSPACE","from":"5d1c7e90a3b2f461"}'
  quiet:
    - '{"level":"info","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/quota.go:94","msg":"enabled backend quota with default value","quota-size":"2.1 GB"}'
    - "2024-05-06 03:12:50.640410 C | etcdserver: no space left on device"
