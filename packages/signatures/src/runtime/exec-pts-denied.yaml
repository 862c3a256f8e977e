id: runtime.exec-pts-denied
severity: warning
scope: host
match:
  - all: [open /dev/pts/, operation not permitted]
    any: [exec failed, failed to exec in container]
resolvedBy: []
title:
  en: runc can no longer open a terminal in running containers
  zh: runc 无法在运行中的容器里打开终端
cause:
  en: With runc 1.1.3 and the systemd cgroup driver, containers on {{host|the node}} lose their right to /dev/pts whenever systemd reloads. They keep running, but exec with a terminal fails.
  zh: 使用 runc 1.1.3 和 systemd cgroup 驱动时，systemd 每次重新加载，{{host|该节点}} 上的容器都会失去访问 /dev/pts 的权限。容器照常运行，但带终端的 exec 会失败。
checks:
  - text:
      en: Read runc's version.
      zh: 查看 runc 的版本。
    command: "{{>runtime-path}}runc --version"
    host: "{{host}}"
fixes:
  - text:
      en: Install runc 1.1.4 or later from an offline package. Containers started after that are free of it; in the older ones, exec still works without -t.
      zh: 用离线包安装 runc 1.1.4 及以上版本，之后启动的容器不再受影响；已有的容器去掉 -t 仍可 exec。
examples:
  fires:
    - "OCI runtime exec failed: exec failed: unable to start container process: open /dev/pts/0: operation not permitted: unknown"
  quiet:
    - 'OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown'
