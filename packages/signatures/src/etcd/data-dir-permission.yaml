id: etcd.data-dir-permission
severity: critical
scope: host
match:
  - all: ["permission denied"]
    any:
      - "cannot access data directory"
      - "cannot access member directory"
      - "cannot write to member directory"
      - "cannot write to WAL directory"
      - "error listing data dir"
      - "failed to list data directory"
      - "create snapshot directory"
      - "member/snap"
      - "member/wal"
    confidence: confirmed
  # From 3.4.10 to 3.4.12 a mode other than 0700 is fatal. Later releases only warn.
  - all: ["cannot access data directory", "exist without desired file permission"]
    confidence: confirmed
  - all: ["permission denied"]
    any: ["etcdmain", "/var/lib/etcd", "default.etcd", "/bitnami/etcd"]
    pattern: '(?:open|mkdir|stat|chmod|create directory) \S+: permission denied'
    none: [".pem", ".crt", ".key", ".conf", ".yml", ".yaml", "du: ", "ls: ", "find: "]
  # Before 3.4 the reason is left out.
  - all: ["error listing data dir"]
    none: ["not a directory", "input/output error"]
    confidence: possible
captures:
  - '(?:open|mkdir|stat) (?<directory>/[\w./-]+?)(?:/member\S*|/\.touch)?: permission denied'
explains:
  - storage.volume-permission-denied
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
  en: etcd may not use its data directory
  zh: etcd 无权访问数据目录
cause:
  en: >-
    The user that etcd runs as may not open or write {{directory|its data directory}}, often because root restored the data or once ran
    etcd by hand. The data itself is intact.
  zh: 运行 etcd 的用户无法读写 {{directory|其数据目录}}，常见于以 root 恢复过数据或手动启动过 etcd。数据本身完好。
checks:
  - text:
      en: Compare the directory's owner, mode and SELinux label with the unit's user (for a pod, its runAsUser).
      zh: 将目录的属主、权限和 SELinux 标签与服务的运行用户（Pod 则为 runAsUser）对照。
    command: ls -laZ {{directory}}; systemctl show etcd -p User
    host: "{{host}}"
fixes:
  - text:
      en: Give the directory to that user, shown here as etcd, and start etcd again. For a pod's volume, set fsGroup or change the owner on the storage.
      zh: 将目录属主改为该用户（此处以 etcd 为例）后重启。若是 Pod 的存储卷，请设置 fsGroup 或在存储端修改属主。
    command: chown -R etcd:etcd {{directory}} && chmod 700 {{directory}} && systemctl restart etcd
    host: "{{host}}"
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdmain: cannot access data directory: open /var/lib/etcd/.touch: permission denied"
    - '{"level":"fatal","ts":"2024-05-06T03:12:50.640Z","caller":"etcdmain/etcd.go:424","msg":"failed to list data directory","dir":"/data/etcd","error":"open /data/etcd: permission denied"}'
    - "May 06 11:12:46 cp-b etcd[912]: cannot open database at /var/lib/etcd/member/snap/db (open /var/lib/etcd/member/snap/db: permission denied)"
    - "2024-05-06 03:12:50.640410 C | etcdmain: open /srv/kv/member: permission denied"
  quiet:
    - "2024-05-06 03:12:50.640410 C | etcdmain: open /etc/ssl/etcd/ssl/member-cp-b-key.pem: permission denied"
    - '2024-05-06 03:12:50.640410 W | pkg/fileutil: check file permission: directory "/var/lib/etcd" exist, but the permission is "drwxr-xr-x". The recommended permission is "-rwx------" to prevent possible unprivileged access to the data.'
