id: runtime.overlay-unsupported
severity: critical
scope: host
match:
  - any: [without d_type support, does not support d_type]
    confidence: confirmed
  - all: ["Supports d_type: false"]
    confidence: confirmed
  - all: [ascii-ci=0, ftype=0]
    confidence: possible
breaks: [runtime, kubelet]
explains: [runtime.storage-driver-failed, runtime.cri-disabled, workload.pod-stuck, workload.crash-loop]
resolvedBy: [node]
window: never
title:
  en: The runtime's file system cannot carry overlay storage
  zh: 运行时数据目录所在的文件系统不支持 overlay
cause:
  en: The runtime's data directory on {{host|the node}} is on a file system without d_type, as XFS made with ftype=0 is. The overlay driver then refuses to start, or leaves files in containers that cannot be removed. No mount option changes this.
  zh: "{{host|该节点}} 上运行时的数据目录位于不支持 d_type 的文件系统（如以 ftype=0 格式化的 XFS）。overlay 驱动因此无法启动，或导致容器内的文件无法删除。修改挂载参数解决不了这个问题。"
checks:
  - text:
      en: Look for ftype=0.
      zh: 确认是否为 ftype=0。
    command: xfs_info "$(findmnt -no TARGET -T {{>runtime-folder}})" | grep ftype
    host: "{{host}}"
  - text:
      en: Find a disk that holds nothing.
      zh: 找一块没有数据的磁盘。
    command: lsblk -f
    host: "{{host}}"
fixes:
  - text:
      en: "The data directory needs another file system: XFS with ftype=1, or ext4. Add a disk for it; never format the one in use."
      zh: 数据目录需要换到另一个文件系统：ftype=1 的 XFS 或 ext4。请为它增加一块磁盘，切勿格式化正在使用的盘。
  - text:
      en: Format the spare disk, which erases it. If mkfs finds a file system there and refuses, do not force it.
      zh: 格式化这块空闲磁盘，盘上的数据会被清除。如果 mkfs 发现已有文件系统而拒绝执行，不要强制格式化。
    command: mkfs.xfs -n ftype=1 "${SPARE_DEVICE:?}"
    host: "{{host}}"
    risk: loses-data
  - text:
      en: Drain the node, export any image that no registry has, and stop the runtime; on a master that can stop etcd too. Mount the new disk at its data directory, through /etc/fstab, then start it and import the images.
      zh: 排空节点，导出仓库中没有的镜像，然后停止运行时（在 master 节点上 etcd 可能随之停止）。通过 /etc/fstab 把新磁盘挂载到数据目录，再启动运行时并导入镜像。
    risk: disrupts
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 dockerd[812]: failed to start daemon: error initializing graphdriver: overlay2: the backing xfs filesystem is formatted without d_type support, which leads to incorrect behavior."
    - 'Mar 04 09:00:01 oak-1 containerd[700]: time="2025-03-04T09:00:01Z" level=warning msg="failed to load plugin io.containerd.snapshotter.v1.overlayfs" error="/var/lib/containerd/io.containerd.snapshotter.v1.overlayfs does not support d_type. If the backing filesystem is xfs, please reformat with ftype=1 to enable d_type support"'
    - |
      Server Version: 18.06.1-ce
      Storage Driver: overlay2
       Backing Filesystem: xfs
       Supports d_type: false
      Logging Driver: json-file
      Cgroup Driver: cgroupfs
    - "naming   =version 2              bsize=4096   ascii-ci=0 ftype=0"
  quiet:
    - 'Mar 04 09:00:01 oak-1 containerd[700]: time="2025-03-04T09:00:01Z" level=warning msg="failed to load plugin io.containerd.snapshotter.v1.devmapper" error="devmapper not configured"'
    - "naming   =version 2              bsize=4096   ascii-ci=0, ftype=1"
