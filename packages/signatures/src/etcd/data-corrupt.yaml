id: etcd.data-corrupt
severity: critical
scope: host
match:
  - any:
      - "wal: crc mismatch"
      - "walpb: crc mismatch"
      - "snap: crc mismatch"
      - "wal: max entry size limit exceeded"
      - "wal: slice bounds out of range"
      - "wal: file not found"
      - "wal: snapshot not found"
      - "wal: snapshot mismatch"
      - "failed to read WAL, cannot be repaired"
      - "failed to repair WAL"
      - "read wal error"
      - "recovering backend from snapshot error"
      - "failed to recover v3 backend from snapshot"
      - "database snapshot file path error"
      - "snap: snapshot file doesn"
      - "does not match with snapshot"
      - "of the backend is missing"
      - "etcdserver: corrupt cluster"
      - "found data inconsistency with peers"
      - "failed to find [SNAPSHOT-INDEX].snap.db"
      - "alarm:CORRUPT"
      - "alarm CORRUPT"
    none: &other-cause ["no space left", "permission denied", "read-only file system"]
    confidence: confirmed
  - all: ["Was the raft log corrupted, truncated, or lost"]
  - all: ["panic", "is out of range ["]
    pattern: 'state\.commit \d+ is out of range'
  # These are bbolt's words, and containerd and Docker use bbolt too.
  - any:
      - "freepages: failed to get all reachable pages"
      - "invalid freelist page"
      - "invalid page type"
      - "already freed"
      - "assertion failed: Page expected to be"
    pattern: "page"
    without: { any: ["containerd/containerd/metadata", "docker/libnetwork", "moby/buildkit"] }
    from: [etcd, k3s, docker, bash]
  - any: ["cannot open database at", "failed to open database"]
    pattern: "snap/db.*(?:invalid database|checksum error|file size too small|version mismatch|invalid argument)"
    none: *other-cause
    confidence: confirmed
  - any:
      [
        "unexpected fault address",
        "fatal error: fault",
        "SIGBUS: bus error",
        "panic: runtime error",
        "panic: assertion failed",
      ]
    alongside: { any: ["mvcc/backend", "storage/backend", "etcd/wal", "etcd/server/v3/wal"] }
  - any:
      [
        "mvcc: cannot unmarshal event",
        "failed to unmarshal mvccpb.KeyValue",
        "store.keyindex: put with unexpected smaller revision",
      ]
  - any: ["proto: illegal", "proto: wrong wireType", "unmarshal should never fail", "wal: unexpected EOF"]
    pattern: 'etcdmain|etcdserver:|pbutil|\bwal\b'
    levels: [fatal, error]
  # The member's own ID could not be read from its log.
  - all: ["cannot use none as id"]
explains:
  - etcd.member-already-bootstrapped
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
  en: etcd's data is damaged
  zh: etcd 数据已损坏
cause:
  en: >-
    The write-ahead log, snapshot or database file on {{host|this member}} is damaged or incomplete, usually after a power cut or a
    disk fault. Restarting does not repair it: the member must be replaced from its peers, or restored from a backup.
  zh: "{{host|该成员}} 上的预写日志、快照或数据库文件已损坏或不完整，多由断电或磁盘故障引起。重启无法修复，只能从其他成员重新同步，或从备份恢复。"
checks:
  - text:
      en: On another member, see whether the rest still commits. That decides which fix applies. The paths are KubeKey's.
      zh: 在其他成员上确认集群是否仍可提交，据此选择修复方式。命令中是 KubeKey 的证书路径。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem endpoint health
  - text:
      en: Look for disk errors, and for a backup. KubeKey takes them on a timer.
      zh: 检查磁盘错误并查找备份，KubeKey 会定时备份 etcd。
    command: dmesg | grep -iE 'i/o error|ext4-fs error|xfs.*corrupt'; ls -lt /var/backups/kube_etcd
    host: "{{host}}"
fixes:
  - text:
      en: Stop etcd here (with kubeadm, move etcd.yaml out of the manifests folder) and keep a copy of the damaged data.
      zh: 停止本机 etcd（kubeadm 集群需将 etcd.yaml 移出 manifests 目录），并保留一份损坏数据的副本。
    command: systemctl stop etcd; cp -a /var/lib/etcd /var/lib/etcd.damaged
    host: "{{host}}"
  - text:
      en: If the rest commits, `etcdctl member remove` this member, empty its data directory, `member add` it, and start it with cluster state `existing`.
      zh: 若其余成员正常，用 `etcdctl member remove` 移除该成员，清空其数据目录，`member add` 后以 `existing` 状态启动。
    destructive: true
  - text:
      en: If no good member is left, restore the newest snapshot on every member, each with its own name and URL. Later changes are lost.
      zh: 若已没有正常成员，在每个成员上用各自的名称和地址恢复最新快照。快照之后的变更会丢失。
    command: ETCDCTL_API=3 etcdctl snapshot restore SNAPSHOT --data-dir /var/lib/etcd.restored --name NAME --initial-cluster MEMBERS --initial-advertise-peer-urls PEER_URL
    destructive: true
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdserver: read wal error (walpb: crc mismatch) and cannot be repaired"
    - '{"level":"panic","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/server.go:515","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn''t exist)"}'
    - "panic: freepages: failed to get all reachable pages (page 2210: multiple references)"
    - "2024-05-06 03:12:50.640410 C | mvcc/backend: cannot open database at /var/lib/etcd/member/snap/db (invalid database)"
    - "2024-05-06 03:12:50.640410 C | raft: tocommit(88123) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?"
  quiet:
    - "2024-05-06 03:12:50.640410 I | etcdserver: recovered store from snapshot at index 400004"
    - "2024-05-06 03:12:50.640410 C | mvcc/backend: cannot open database at /var/lib/etcd/member/snap/db (open /var/lib/etcd/member/snap/db: permission denied)"
