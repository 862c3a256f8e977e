id: node.disk-pressure
severity: critical
scope: host
match:
  - any: [kubelet has disk pressure, NodeHasDiskPressure, NodeUnderDiskPressure, KubeletOutOfDisk]
    confidence: confirmed
  - any:
      [
        node was low on resource,
        node had condition,
        attempting to reclaim,
        "must evict pod(s) to reclaim",
        node has conditions,
        node conditions - observed,
      ]
    pattern: '(?:resource|conditions?|reclaim)\W+(?:resourceName\W+|nodeCondition\W+|observed\W+)?(?:\w+Pressure\W+)?(?:ephemeral-storage|nodefs|imagefs|inodes|DiskPressure)'
    confidence: confirmed
  - # The scheduler does not say which node.
    all: ["node(s) had disk pressure"]
    relayed: true
    confidence: confirmed
  - all: [node.kubernetes.io/disk-pressure]
    any: [had taint, had untolerated taint, "Taints: node.kubernetes.io/disk-pressure"]
    relayed: true
    confidence: confirmed
  - kind: Node
    fields:
      spec.taints.*.key: node.kubernetes.io/disk-pressure
    confidence: confirmed
  - kind: Node
    fields:
      printed.columns.TAINTS: { contains: node.kubernetes.io/disk-pressure }
    confidence: confirmed
  - any: [failed to garbage collect required amount of images, FreeDiskSpaceFailed, space with errors in image deletion]
  - all: [no space left on device]
    none:
      [
        inotify,
        failed to watch,
        watcher,
        /sys/fs/cgroup,
        kubernetes.io~csi,
        kubernetes.io~nfs,
        kubernetes.io/csi,
        kubernetes.io~secret,
        kubernetes.io~projected,
        keyring,
      ]
    pattern: '/(?:docker|containerd|containers)/(?:tmp|overlay|image|containers|storage|io\.containerd|volumes)|/var/lib/(?:docker|containerd|kubelet)|/var/log/(?:pods|containers)|/overlay2/|/kubelet/pods/|containerd-mount|failed to (?:register|extract) layer|Error processing tar file'
  - # From 85% the kubelet clears images as routine; from 90% that has not been enough.
    all: [over the high threshold]
    pattern: '(?:is at |usage=)(?:9\d|100)\b'
breaks: [runtime, kubelet, node, pod-start]
explains: [runtime.sandbox-image-unavailable, image.never-pull, workload.crash-loop]
resolvedBy: [pressure]
endedBy:
  - any: [NodeHasNoDiskPressure]
title:
  en: A node is running out of disk space
  zh: 节点磁盘空间不足
cause:
  en: The root or image file system of {{host|the node}} is nearly out of space or inodes. Past its threshold (by default 10% free, or 15% for images) the kubelet deletes unused images, evicts pods and admits no new ones.
  zh: "{{host|该节点}} 的根文件系统或镜像文件系统的空间或 inode 即将耗尽。超过阈值（默认剩余 10%，镜像盘为 15%）后，kubelet 会删除未使用的镜像、驱逐 Pod，并拒绝新的 Pod。"
checks:
  - text:
      en: See which file system is full, of data or of inodes.
      zh: 查看哪个文件系统已满，是空间还是 inode。
    command: df -h -x tmpfs -x overlay; df -i -x tmpfs -x overlay
    host: "{{host}}"
  - text:
      en: Find what fills it. Container logs, local volumes and old etcd backups are the usual finds.
      zh: 找出占用空间的目录，常见的有容器日志、本地卷和旧的 etcd 备份。
    command: du -xh --max-depth=3 /var | sort -h | tail -20
    host: "{{host}}"
fixes:
  - text:
      en: Grow the file system, or move data off it. The kubelet lifts the pressure five minutes after there is room.
      zh: 扩容文件系统，或把数据迁走。空间恢复五分钟后，kubelet 会自动解除磁盘压力状态。
  - text:
      en: For quick room, drop old journal files. Collect a bundle first, as they hold the evidence.
      zh: 需要尽快腾出空间时，可以清理旧的系统日志。其中有故障现场，请先采集诊断包。
    command: journalctl --vacuum-size=500M
    host: "{{host}}"
    risk: loses-data
  - text:
      en: Remove unused images only if your registry has them all, the pause image too. One that was imported by hand cannot be pulled again.
      zh: 只有确认私有仓库中都有（包括 pause 镜像），才可以清理未使用的镜像。手工导入的镜像删除后无法重新拉取。
    command: "{{>prune-images}}"
    host: "{{host}}"
    risk: loses-data
examples:
  fires:
    - "Warning  Evicted  2m  kubelet  The node was low on resource: ephemeral-storage. Container ledger was using 88Ki, which exceeds its request of 0."
    - "Warning  Evicted  2m  kubelet  The node had condition: [DiskPressure]."
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: I0304 09:00:01.000000 911 eviction_manager.go:349] "Eviction manager: must evict pod(s) to reclaim" resourceName="ephemeral-storage"'
    - "Warning  FailedScheduling  3m (x8 over 9m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }."
    - "failed to register layer: Error processing tar file(exit status 1): write /usr/lib/libledger.so: no space left on device"
    - |
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/vda1        40G   12G   28G  30% /
      /dev/vdb1       100G   97G  3.0G  97% /var/lib/containerd
    - |
      NAME    STATUS   ROLES    AGE   VERSION
      oak-1   Ready    worker   90d   v1.23.10

      Mar 04 09:00:01 oak-1 kubelet[911]: W0304 09:00:01.000000 911 eviction_manager.go:330] eviction manager: attempting to reclaim ephemeral-storage
    - 'I0304 09:00:01.000000 911 image_gc_manager.go:310] "Disk usage on image filesystem is over the high threshold, trying to free bytes down to the low threshold" usage=96 highThreshold=85'
    - |
      Error: failed to create containerd container: failed to create temp dir: mkdir /data/k8s/root/tmpmounts/containerd-mount123: no space left on device
    - |
      Error response from daemon: mkdir /home/dockerdata/overlay2/1a2b-init: no space left on device
    - |
      I0301 10:00:01.100000     812 eviction_manager.go:288] eviction manager: node conditions - observed: [DiskPressure]
  quiet:
    - |
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/vda1        40G   12G   28G  30% /
      /dev/loop0       56M   56M     0 100% /snap/core18/2128
      /dev/sr0        4.4G  4.4G     0 100% /media/cdrom
    - "Normal  NodeHasNoDiskPressure  4m  kubelet  Node oak-1 status is now: NodeHasNoDiskPressure"
    - "Warning  Evicted  2m  kubelet  Pod ephemeral local storage usage exceeds the total limit of containers 1Gi."
    - "Warning  InvalidDiskCapacity  4m  kubelet  invalid capacity 0 on image filesystem"
    - 'I0304 09:00:01.000000 911 image_gc_manager.go:310] "Disk usage on image filesystem is over the high threshold, trying to free bytes down to the low threshold" usage=85 highThreshold=85'
    - |
      failed to watch file "/var/log/pods/0a1b/ledger/0.log": no space left on device
