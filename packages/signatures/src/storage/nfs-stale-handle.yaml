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
explains:
  - workload.pod-stuck
  - workload.init-stuck
  - workload.unavailable
  - workload.crash-loop
  - workload.stuck-terminating
  - storage.provisioning-failed
  - storage.provisioner-not-running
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
      en: >-
        Delete the pod, so that its controller starts one with a fresh mount. Restarting the container is not enough.
      zh: 删除 Pod，让控制器重建并重新挂载。仅重启容器是不够的。
    command: kubectl -n {{namespace}} delete pod {{pod}}
    destructive: true
  - text:
      en: >-
        If the pod stays Terminating, detach the stale mount on the node. A fixed fsid= in /etc/exports keeps handles
        valid across server restarts.
      zh: 如果 Pod 一直处于 Terminating，请在节点上卸载失效的挂载点。在 /etc/exports 中固定 fsid= 可使句柄在服务器重启后依然有效。
    command: umount -l MOUNT_POINT
    host: "{{host}}"
    destructive: true
examples:
  fires:
    - |
      Warning  Failed  8s (x6 over 1m)  kubelet  Error: stat /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~nfs/media: stale NFS file handle
    - |
      ls: cannot access '/srv/uploads': Stale file handle
  quiet:
    - |
      failed to remove /var/lib/docker/overlay2/9f2c/merged: stale file handle
