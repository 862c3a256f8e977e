id: etcd.data-dir-permission
severity: critical
scope: host
component: etcd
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
  - 'directory \W(?<directory>/[\w./-]+)\W+exist'
  - 'error listing data dir: (?<directory>/[\w./-]+)'
breaks: [etcd-member, api]
explains: [storage.volume-permission-denied, workload.crash-loop]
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
      en: Compare the directory's owner, mode and SELinux label with the user that etcd runs as. If it is empty, see whether its disk is mounted.
      zh: 将目录的属主、权限和 SELinux 标签与 etcd 的运行用户对照。若目录为空，请确认其磁盘是否已挂载。
    command: ls -laZ {{directory}}
    host: "{{host}}"
  - use: application-etcd-checks
fixes:
  - use: etcd-keep-backups
  - text:
      en: The directory must belong to the user that etcd runs as, with mode 700. KubeKey and kubeadm run etcd as root, so there look at SELinux or the mount.
      zh: 数据目录须属于 etcd 的运行用户，权限为 700。KubeKey 和 kubeadm 以 root 运行 etcd，此时应检查 SELinux 或挂载方式。
  - text:
      en: Give it to the unit's user and start etcd. The command does nothing while etcd listens, or if the directory holds no etcd data.
      zh: 将目录属主改为服务的运行用户并启动 etcd。若 etcd 仍在监听端口，或目录中没有 etcd 数据，此命令不会生效。
    command: >-
      test -z "$(ss -ltn | grep ':2379 ')" && test -d {{directory}}/member && owner=$(systemctl show etcd -p User | cut -d= -f2)
      && chown "${owner:-root}" {{directory}} && chown -R "${owner:-root}" {{directory}}/member && chmod 700 {{directory}} && systemctl start --no-block etcd
    host: "{{host}}"
    when: { etcd: unit }
    risk: disrupts
  - text:
      en: Let the container's user write to its volume. Set fsGroup in the pod, or change the owner on the storage. Bitnami's image runs as user 1001.
      zh: 让容器的运行用户能写入其存储卷：为 Pod 设置 fsGroup，或在存储端修改属主。Bitnami 镜像的运行用户是 1001。
    when: { etcd: application }
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdmain: cannot access data directory: open /var/lib/etcd/.touch: permission denied"
    - '{"level":"fatal","ts":"2024-05-06T03:12:50.640Z","caller":"etcdmain/etcd.go:424","msg":"failed to list data directory","dir":"/data/etcd","error":"open /data/etcd: permission denied"}'
    - "May 06 11:12:46 cp-b etcd[912]: cannot open database at /var/lib/etcd/member/snap/db (open /var/lib/etcd/member/snap/db: permission denied)"
    - "2024-05-06 03:12:50.640410 C | etcdmain: open /srv/kv/member: permission denied"
  quiet:
    - "2024-05-06 03:12:50.640410 C | etcdmain: open /etc/ssl/etcd/ssl/member-cp-b-key.pem: permission denied"
    - '2024-05-06 03:12:50.640410 W | pkg/fileutil: check file permission: directory "/var/lib/etcd" exist, but the permission is "drwxr-xr-x". The recommended permission is "-rwx------" to prevent possible unprivileged access to the data.'
