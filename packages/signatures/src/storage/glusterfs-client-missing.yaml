id: storage.glusterfs-client-missing
severity: critical
scope: host
match:
  - all: ["unknown filesystem type 'glusterfs"]
    confidence: confirmed
  - all: [glusterfs]
    carriers: [event, command, text]
    pattern: '未知的?文件系统类型\W*glusterfs'
    confidence: confirmed
  # The client writes this log as soon as it runs.
  - all: [pulled from the glusterfs log, could not open log file]
    none: [Mount failed. Please check the log file, Mount failed. Check the log file]
    confidence: possible
explains: [workload.pod-stuck, kubesphere.minio-install-failed, kubesphere.installer-task-failed]
title:
  en: The node has no GlusterFS client
  zh: 节点未安装 GlusterFS 客户端
cause:
  en: >-
    mount on {{host|the node}} does not know the type glusterfs, because the FUSE client that brings
    /sbin/mount.glusterfs is not installed. The Gluster servers have not been contacted.
  zh: "{{host|该节点}} 没有安装提供 /sbin/mount.glusterfs 的 FUSE 客户端，mount 因此无法识别 glusterfs 类型。此时尚未连接 Gluster 服务器。"
checks:
  - text:
      en: Look for the helper on every node that may run the pod.
      zh: 在所有可能运行此 Pod 的节点上检查该辅助程序。
    command: ls -l /sbin/mount.glusterfs
    host: "{{host}}"
fixes:
  - text:
      en: >-
        Copy in glusterfs-fuse (glusterfs-client on Ubuntu or Debian) with its dependencies, in the servers' major
        version, and install them. The kubelet retries by itself.
      zh: 拷入与服务器主版本一致的 glusterfs-fuse（Ubuntu 或 Debian 上为 glusterfs-client）及其依赖并安装。kubelet 会自动重试。
    command: "{{>install-files}}"
    host: "{{host}}"
examples:
  fires:
    - |
      Warning  FailedMount  9s (x6 over 1m)  kubelet  MountVolume.SetUp failed for volume "pvc-41aa" : mount failed: exit status 32 Output: mount: unknown filesystem type 'glusterfs'
    - |
      mount: 未知的文件系统类型“glusterfs”
  quiet:
    - |
      Mount failed. Please check the log file for more details. the following error information was pulled from the glusterfs log to help diagnose this issue: failed to fetch volume file (key:vol_41aa)
