id: etcd.disk-full
severity: critical
scope: host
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
explains:
  - etcd.data-corrupt
  - etcd.slow-disk
  - storage.volume-full
  - node.disk-pressure
  - etcd.quorum-lost
  - etcd.peer-unreachable
  - etcd.leader-churn
  - kubekey.etcd-health-check-failed
  - kubesphere.installer-task-failed
  - controlplane.apiserver-etcd-unreachable
  - controlplane.lb-no-backend
  - controlplane.apiserver-unreachable
  - controlplane.leader-election-lost
  - workload.crash-loop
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
    command: df -h /var/lib/etcd; df -i /var/lib/etcd; du -xsh /var/lib/* /var/log /var/backups | sort -h | tail
    host: "{{host}}"
fixes:
  - text:
      en: Grow the file system, or delete old logs and old backups in /var/backups/kube_etcd. Delete nothing under etcd's member folder.
      zh: 扩容文件系统，或清理旧日志及 /var/backups/kube_etcd 中的旧备份。切勿删除 etcd 的 member 目录下的任何文件。
    command: journalctl --vacuum-size=500M
    host: "{{host}}"
    destructive: true
  - text:
      en: Start etcd again, and plan a disk of its own for it.
      zh: 重新启动 etcd，并尽快为其规划独立磁盘。
    command: systemctl restart etcd
    host: "{{host}}"
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdserver: open wal error: no space left on device"
    - '{"level":"fatal","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/raft.go:244","msg":"failed to save Raft hard state and entries","error":"no space left on device"}'
    - "May 06 11:12:46 cp-b etcd[912]: cannot access data directory: write /data/etcd/.touch: no space left on device"
  quiet:
    - "Error from server: etcdserver: mvcc: database space exceeded"
