id: storage.nfs-stale-handle
severity: critical
scope: object
match:
  - all: [stale NFS file handle]
    none: [overlay]
    confidence: confirmed
  - all: [stale file handle]
    none: [overlay]
  - all: [mount.nfs]
    pattern: 失效文件句柄|过旧的文件控柄|旧文件句柄
captures:
  - '(?<mountPoint>/[\w./-]+/pods/[\w-]+/(?:volumes/[\w.~-]+/[\w.-]+(?:/mount)?|volume-subpaths/[\w.-]+/[\w.-]+/\d+))'
breaks: [pod-start, container, provisioning]
explains: [workload.stuck-terminating]
title:
  en: An NFS mount has gone stale
  zh: NFS 挂载已失效
cause:
  en: >-
    The server no longer knows the files that this mount refers to, because the directory was deleted, replaced or
    exported anew. The mount does not recover by itself, even though the server answers.
  zh: 目录被删除、替换或重新导出后，服务器不再认得此挂载所引用的文件句柄。即使服务器已能正常响应，这个挂载也不会自行恢复。
checks:
  - text:
      en: List the node's stale mounts.
      zh: 列出节点上已失效的挂载。
    command: timeout 20 df -t nfs -t nfs4 2>&1 | grep -i stale
    host: "{{host}}"
  - text:
      en: On the server, see that the directory exists and is exported.
      zh: 在服务器上确认目录仍然存在且已导出。
    command: exportfs -v
fixes:
  - text:
      en: Put the directory back on the server and export it, or a fresh mount fails too. A fixed fsid= in /etc/exports keeps handles valid across server restarts.
      zh: 先在服务器上恢复并导出该目录，否则重新挂载也会失败。在 /etc/exports 中固定 fsid= 可使句柄在服务器重启后依然有效。
  - text:
      en: >-
        Delete the pod, so that its controller starts one with a fresh mount. Restarting the container is not enough.
      zh: 删除 Pod，让控制器重建并重新挂载。仅重启容器是不够的。
    command: kubectl -n {{namespace}} delete pod {{pod}}
    needs: [pod, workload]
    risk: disrupts
  - text:
      en: A pod gets a fresh mount only when it is recreated. Save one that has no controller before you delete it.
      zh: Pod 只有重建才会重新挂载。没有控制器管理的 Pod，删除前请先导出它的 YAML。
    unless: { workload: "*" }
    risk: disrupts
  - text:
      en: If the pod stays Terminating, detach the stale mount on the node.
      zh: 如果 Pod 一直处于 Terminating，请在节点上卸载失效的挂载点。
    command: grep -F " {{mountPoint}} nfs" /proc/mounts && umount -l {{mountPoint}}
    host: "{{host}}"
    risk: disrupts
examples:
  fires:
    - |
      Warning  Failed  8s (x6 over 1m)  kubelet  Error: stat /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~nfs/media: stale NFS file handle
    - |
      ls: cannot access '/srv/uploads': Stale file handle
  quiet:
    - |
      failed to remove /var/lib/docker/overlay2/9f2c/merged: stale file handle
