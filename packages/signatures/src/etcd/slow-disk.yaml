id: etcd.slow-disk
severity: warning
scope: cluster
component: etcd
match:
  # etcd logs a sync only when it takes over a second, a hundred times its target.
  - any: ["sync duration of", "slow fdatasync"]
    atLeast: 2
    confidence: confirmed
  - any: ["sync duration of", "slow fdatasync"]
  # A heartbeat that is a few milliseconds late does no harm. A late one is logged once for each follower.
  - all: ["failed to send out heartbeat on time"]
    pattern: &late '(?:for |exceeded-duration\W{1,3})(?:\d{3}(?:\.\d+)?ms|(?:\d+m)?\d+(?:\.\d+)?s)\b'
    atLeast: 3
  - all: ["failed to send out heartbeat on time"]
    pattern: *late
    confidence: possible
    lasting: 1m
  # Requests over 100 ms are logged on healthy clusters too, and failed ones have waited for a leader, not for the disk.
  - any: &slow-request ["took too long (", "apply request took too long", "apply entries took too long"]
    pattern: '(?:too long [(\[]|took\W{1,4})(?:\d+m)?\d+(?:\.\d+)?s\b'
    none: ["error"]
    without: &leaderless { any: ["is starting a new election", "became inactive", "lost leader"] }
    lasting: 1m
    confidence: possible
  # A read waits for the processor as often as for the disk, so below a second only writes count.
  - any: *slow-request
    pattern: '(?:too long [(\[]|took\W{1,4})[4-9]\d\d(?:\.\d+)?ms'
    none: ["error", "read-only range"]
    without: *leaderless
    atLeast: 3
    lasting: 1m
    confidence: possible
captures:
  - '(?:sync duration of |fdatasync.{1,12}took\W{1,4})(?<duration>[\dm.]+s)'
breaks: [api]
explains: [etcd.leader-churn, controlplane.apiserver-etcd-unreachable]
resolvedBy: []
title:
  en: etcd's disk is too slow
  zh: etcd 所在磁盘太慢
cause:
  en: >-
    etcd on {{host|this member}} syncs every write to disk and needs that to take about 10 ms; here it takes {{duration|far longer}}.
    Requests and heartbeats wait meanwhile, which brings time-outs, elections and lost leases.
  zh: "{{host|该成员}} 上的 etcd 每次写入都要同步落盘，正常应在 10 毫秒左右完成，实际耗时 {{duration|远超于此}}。期间请求和心跳都被阻塞，进而引发超时、重新选举和租约丢失。"
checks:
  - text:
      en: Time 500 small synced writes on etcd's file system. More than five seconds in all is too slow.
      zh: 在 etcd 所在文件系统上测试 500 次小块同步写入，总耗时超过 5 秒即为过慢。
    command: dd if=/dev/zero of={{etcdDataDir|/var/lib/etcd}}/sync-test bs=2300 count=500 oflag=dsync; rm -f {{etcdDataDir|/var/lib/etcd}}/sync-test
    host: "{{host}}"
  - text:
      en: See what shares the disk. Container images, logs, Prometheus and other virtual machines are the usual neighbours.
      zh: 查看还有谁在使用这块磁盘，常见的有容器镜像、日志、Prometheus 以及同宿主机的其他虚拟机。
    command: df {{etcdDataDir|/var/lib/etcd}} /var/log /var/lib/kubelet; vmstat 2 10
    host: "{{host}}"
  - use: application-etcd-checks
fixes:
  - text:
      en: Move write-heavy pods and backup jobs off etcd's disk.
      zh: 将写入量大的 Pod 和备份任务移出 etcd 所在的磁盘。
  - text:
      en: >-
        Take a snapshot, then move etcd's data to a local SSD of its own. Stop one member at a time for that,
        and only while all the others are healthy.
      zh: 先保存快照，再将 etcd 数据迁移到独立的本地 SSD。每次只停一个成员，且须先确认其他成员全部正常。
    command: "{{>etcdctl}} && $ctl snapshot save /root/etcd-$(date +%s).db"
    risk: disrupts
  - text:
      en: Give its pods volumes on local SSDs. NFS and replicated network storage are usually too slow for etcd.
      zh: 为这些 Pod 使用本地 SSD 存储卷。NFS 和多副本网络存储通常达不到 etcd 的要求。
    when: { etcd: application }
examples:
  fires:
    - "2024-05-06 03:12:50.640410 W | wal: sync duration of 3.41827716s, expected less than 1s"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"2.207s","expected-duration":"1s"}'
    - |
      2024-05-06 03:12:50.640410 W | etcdserver: failed to send out heartbeat on time (exceeded the 100ms timeout for 812.4ms)
      2024-05-06 03:12:50.640450 W | etcdserver: server is likely overloaded
  quiet:
    - |
      2024-05-14 09:30:00.000000 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:4" took too long (512.3ms) to execute
      2024-05-14 09:31:00.000000 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:4" took too long (512.3ms) to execute
      2024-05-14 09:32:00.000000 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:4" took too long (512.3ms) to execute
      2024-05-14 09:33:00.000000 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:4" took too long (512.3ms) to execute
    - |
      2024-05-06 03:12:50.640410 W | etcdserver: failed to send out heartbeat on time (exceeded the 100ms timeout for 3.2ms)
      2024-05-06 03:12:50.640450 W | etcdserver: server is likely overloaded
    - '2024-05-06 03:12:50.640410 W | etcdserver: read-only range request "key:\"/registry/health\" " with result "range_response_count:0 size:6" took too long (131.2ms) to execute'
