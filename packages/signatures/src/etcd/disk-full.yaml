id: etcd.disk-full
severity: critical
scope: host
component: etcd
match:
  - all: ["no space left on device"]
    any:
      - "member/wal"
      - "member/snap"
      - "/var/lib/etcd"
      - "cannot access data directory"
      - "creating new wal file"
      - "creating a new WAL"
      - "initial WAL file"
      - "create wal error"
      - "open wal error"
      - "failed to create WAL"
      - "raft save state"
      - "failed to save Raft"
      - "save snapshot error"
      - "failed to save snapshot"
      - "cannot commit tx"
      - "failed to commit tx"
      - "etcdserver"
      - "mvcc/backend"
      - "backend/batch_tx"
      - "/bitnami/etcd"
      - "etcdmain"
    none: ["inotify"]
    confidence: confirmed
captures:
  - '(?:open|write|mkdir) (?<etcdDataDir>/[\w./-]+)/(?:member/|\.touch)'
breaks: [etcd-member, api]
explains: [etcd.data-corrupt, etcd.slow-disk, storage.volume-full, node.disk-pressure, workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: ["ready to serve client requests"]
window: never
title:
  en: The disk under etcd's data is full
  zh: etcd 数据所在磁盘已满
cause:
  en: >-
    The file system that holds etcd's data on {{host|this member}} has no room, so etcd cannot extend its log and exits.
    This is the disk and not etcd's own quota: compaction does not help.
  zh: "{{host|该成员}} 上存放 etcd 数据的文件系统已无剩余空间，etcd 无法写入日志而退出。问题在磁盘而非 etcd 自身的配额，压缩历史版本无济于事。"
checks:
  - text:
      en: See whether blocks or inodes ran out, and what uses them.
      zh: 查看耗尽的是空间还是 inode，以及被什么占用。
    command: df -h {{etcdDataDir|/var/lib/etcd}} /var/log; df -i {{etcdDataDir|/var/lib/etcd}}; du -xsh /var/lib/* /var/log /var/backups | sort -h | tail
    host: "{{host}}"
  - use: application-etcd-checks
fixes:
  - text:
      en: Copy the snapshots in {{etcdBackupDir|/var/backups/kube_etcd}} to another machine, since KubeKey's backup job can delete them while etcd is down.
      zh: 先把 {{etcdBackupDir|/var/backups/kube_etcd}} 中的快照复制到其他机器，etcd 故障期间它们可能被 KubeKey 的定时备份轮转删除。
    site: { etcdSetup: env-file }
  - text:
      en: Grow the file system, or move old logs and backups off it. Touch nothing under etcd's member folder.
      zh: 扩容文件系统，或移走旧日志和旧备份。切勿改动 etcd 的 member 目录下的任何文件。
  - text:
      en: If /var/log is on the same file system, dropping the older journal frees room at once. Those logs are lost.
      zh: 若 /var/log 在同一个文件系统上，清理较早的 journal 可立即腾出空间，但这些日志无法找回。
    command: journalctl --vacuum-size=500M
    host: "{{host}}"
    when: { etcd: [unit, static-pod, embedded] }
    risk: loses-data
  - use: etcd-start
    text:
      en: Start etcd if it does not come back by itself, and plan a disk of its own for it.
      zh: 若 etcd 没有自行恢复，请手动启动，并尽快为其规划独立磁盘。
    host: "{{host}}"
  - text:
      en: Expand the pod's volume, or free the storage behind it. Touch nothing under etcd's member folder.
      zh: 扩容该 Pod 的存储卷，或清理其后端存储。切勿改动 etcd 的 member 目录下的任何文件。
    when: { etcd: application }
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdserver: open wal error: no space left on device"
    - '{"level":"fatal","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/raft.go:244","msg":"failed to save Raft hard state and entries","error":"no space left on device"}'
    - "May 06 11:12:46 cp-b etcd[912]: cannot access data directory: write /data/etcd/.touch: no space left on device"
  quiet:
    - "Error from server: etcdserver: mvcc: database space exceeded"
