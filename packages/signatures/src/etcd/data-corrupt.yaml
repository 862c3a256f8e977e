id: etcd.data-corrupt
severity: critical
scope: host
component: etcd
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
      - "failed to find [SNAPSHOT-INDEX].snap.db"
    none: &other-cause ["no space left", "permission denied", "read-only file system"]
    confidence: confirmed
  # The members' data differs. The good ones say so too, and so does every client.
  - any: ["etcdserver: corrupt cluster", "found data inconsistency with peers", "alarm:CORRUPT", "alarm CORRUPT"]
    none: *other-cause
    pattern: "(?<mismatch>corrupt|inconsistency)"
    confidence: confirmed
    relayed: true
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
captures:
  - '(?:^|[\s"=(])(?<etcdDataDir>/[\w./-]+)/member/(?:snap|wal)'
breaks: [etcd-member, api]
explains: [etcd.member-already-bootstrapped, workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: ["ready to serve client requests"]
window: never
title:
  en: etcd's data is damaged
  zh: etcd 数据已损坏
cause:
  en: >-
    The write-ahead log, snapshot or database file on {{host|one member}} is damaged or incomplete, usually after a power cut or a
    disk fault. Restarting does not repair it: the member must be replaced from its peers, or restored from a backup.
  zh: "{{host|某个成员}} 上的预写日志、快照或数据库文件已损坏或不完整，多由断电或磁盘故障引起。重启无法修复，只能从其他成员重新同步，或从备份恢复。"
checks:
  - text:
      en: >-
        Find the damaged member: its hash differs from the others'. Good members report the mismatch too, and all may pass a health check.
      zh: 找出损坏的成员：它的哈希值与其他成员不同。正常成员同样会报此错，健康检查也可能全部通过。
    command: "{{>etcdctl}} && $ctl endpoint hashkv {{>etcd-all-members}} -w table"
    when: { mismatch: "*" }
  - text:
      en: >-
        On each other member, see whether the rest still commits. One that stays up but is unhealthy lacks a majority, and its data may be good.
      zh: 在其他每个成员上确认集群是否仍能写入。若某成员能持续运行却显示 unhealthy，只是凑不够多数派，其数据可能完好。
    command: "{{>etcdctl}} && $ctl endpoint health"
    unless: { mismatch: "*" }
  - text:
      en: On the damaged member, look for disk errors. A failing disk must be replaced first.
      zh: 在损坏的成员上检查磁盘错误，磁盘有故障须先更换。
    command: dmesg | grep -iE 'i/o error|ext4-fs error|xfs.*corrupt'
    host: "{{host}}"
  - use: application-etcd-checks
fixes:
  - use: etcd-keep-backups
  - text:
      en: Leave the good members running, start any that is merely stopped, and delete nothing in any data directory.
      zh: 保持正常成员继续运行，只是停止了的成员请先启动；不要删除任何数据目录中的文件。
  - text:
      en: On a good member, take a snapshot and remove the one whose hash differs. `etcdctl member list` gives its ID.
      zh: 在正常成员上保存快照，并移除哈希值不同的那个成员，其 ID 可用 `etcdctl member list` 查看。
    command: '{{>etcdctl}} && $ctl snapshot save /root/etcd-$(date +%s).db && $ctl member remove "${MEMBER_ID:?}"'
    when: { mismatch: "*" }
    risk: disrupts
  - text:
      en: Once the remaining members' hashes agree, and no sooner, disarm the alarm. It blocks writes until then.
      zh: 确认其余成员的哈希值一致之后，才能解除告警；解除之前集群无法写入。
    command: "{{>etcdctl}} && $ctl alarm disarm"
    when: { mismatch: "*" }
    risk: loses-data
  - use: etcd-rejoin-unnamed
    when: { mismatch: "*" }
  - use: etcd-stop
    unless: &differs { mismatch: "*" }
  - use: etcd-remove
    site: { etcdLeft: majority }
    unless: &no-peers { mismatch: "*", etcdMembers: 1 }
  - use: etcd-from-survivor
    site: { etcdLeft: one }
    unless: *no-peers
  - use: etcd-from-snapshot
    site: { etcdLeft: none }
    unless: *differs
  - use: etcd-rejoin
    unless: { mismatch: "*", etcdMembers: 1, isSeed: "yes" }
  - use: etcd-after-snapshot
    site: { etcdLeft: none }
    unless: *differs
  - use: application-etcd-fixes
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdserver: read wal error (walpb: crc mismatch) and cannot be repaired"
    - '{"level":"panic","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/server.go:515","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn''t exist)"}'
    - "panic: freepages: failed to get all reachable pages (page 2210: multiple references)"
    - "2024-05-06 03:12:50.640410 C | mvcc/backend: cannot open database at /var/lib/etcd/member/snap/db (invalid database)"
    - "2024-05-06 03:12:50.640410 C | raft: tocommit(88123) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?"
    - "2024-05-06 03:12:50.640410 W | etcdserver: alarm CORRUPT raised by peer 5d1c7e90a3b2f461"
  quiet:
    - "2024-05-06 03:12:50.640410 I | etcdserver: recovered store from snapshot at index 400004"
    - "2024-05-06 03:12:50.640410 C | mvcc/backend: cannot open database at /var/lib/etcd/member/snap/db (open /var/lib/etcd/member/snap/db: permission denied)"
