id: workload.subpath-not-a-file
severity: critical
scope: object
match:
  - all: [volume-subpaths, not a directory]
    any: [OCI runtime create failed, container init, error mounting, Are you trying to mount a directory onto a file]
captures:
  - 'to rootfs (?:\S+ )?at \W*(?<path>/[\w./-]+)'
breaks: [pod-start, container]
title:
  en: A subPath mounts a directory onto a file
  zh: subPath 把目录挂载到了文件上
cause:
  en: >-
    The subPath names nothing in its volume, so the kubelet made an empty directory of that name, and the runtime
    cannot mount it over {{path|a file}}. Or the reverse: a file is mounted over a directory.
  zh: subPath 所指的条目在卷中不存在，kubelet 因此创建了一个同名的空目录，而运行时无法把目录挂载到 {{path|文件}} 上。也可能正好相反：把文件挂载到了目录上。
checks:
  - text:
      en: Compare each subPath under Mounts with the keys of its ConfigMap or Secret.
      zh: 将 Mounts 中的每个 subPath 与对应 ConfigMap 或 Secret 的键名对照。
    command: kubectl -n {{namespace}} describe pod {{pod}} | grep -E ' from .*path='
fixes:
  - text:
      en: Make subPath the key's exact name, and mountPath the full path of the file, its name included.
      zh: 让 subPath 与键名完全一致，并把 mountPath 写成包含文件名的完整路径。
  - use: edit-workload
examples:
  fires:
    - |
      Error: failed to create containerd task: OCI runtime create failed: error during container init: error mounting "/var/lib/kubelet/pods/7c1e/volume-subpaths/settings/ledger/0" to rootfs at "/etc/ledger.toml": not a directory: unknown
  quiet:
    - |
      error cleaning subPath mounts for volume "settings": lstat /var/lib/kubelet/pods/7c1e/volume-subpaths/settings: not a directory
