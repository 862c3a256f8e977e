id: runtime.layers-damaged
severity: critical
scope: host
match:
  - any: [error creating overlay mount, /overlay2/]
    pattern: '(?:overlay mount to \S+|(?:open|readlink|lstat|stat|symlink \S+) \S*/overlay2/(?:l(?:/\w+)?|[0-9a-f]+(?:-init)?(?:/(?:lower|link|committed))?)): (?:no such file|invalid argument)'
    alongside:
      {
        any:
          [
            pod sandbox,
            CreateContainerError,
            failed to create a sandbox,
            failed to register layer,
            "Error: Error response from daemon",
            "docker: Error response from daemon",
          ],
      }
    none: [filesystem stats, RecentStats, fsHandler, -init/merged]
  - all: [io.containerd.snapshotter.v1.overlayfs/snapshots/, no such file or directory]
    any: [failed to stat parent, failed to create snapshot]
  - all: [io.containerd.content.v1.content/blobs, blob not found]
    any: [failed to create containerd container, error unpacking image]
breaks: [pod-start, image]
explains: [controlplane.init-timed-out, workload.command-not-found, image.not-found]
title:
  en: Files of the runtime's image store are missing
  zh: 运行时的镜像存储中有文件缺失
cause:
  en: The runtime on {{host|the node}} has a record of layers whose files are gone or damaged. That follows a clean-up by hand, an incomplete move of its data folder, or a power cut.
  zh: "{{host|该节点}} 的运行时记录中的镜像层文件已丢失或损坏。常见于手动清理目录、数据目录迁移不完整，或意外断电之后。"
checks:
  - text:
      en: See whether the data folder's disk is mounted and sound.
      zh: 确认数据目录所在的磁盘已挂载且没有故障。
    command: findmnt -T {{>runtime-folder}}; dmesg -T | grep -iE 'i/o error|xfs|ext4' | tail
    host: "{{host}}"
fixes:
  - text:
      en: If the data folder's disk is not mounted, correct its line in /etc/fstab. Delete nothing in that folder by hand.
      zh: 如果数据目录所在的磁盘没有挂载，请改正 /etc/fstab 中的配置。不要手动删除该目录中的任何内容。
  - text:
      en: If the folder was moved, copy it again whole, with the runtime stopped. Otherwise see that the registry or an archive has the image, then remove it from the node with `{{>runtime-cli}} rmi` and fetch it again.
      zh: 如果迁移过数据目录，请停止运行时后重新完整复制。否则先确认镜像仓库或镜像包中有该镜像，再用 `{{>runtime-cli}} rmi` 从节点删除并重新获取。
    risk: loses-data
examples:
  fires:
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create a sandbox for pod "web-0": Error response from daemon: open /var/lib/docker/overlay2/9a1f3c/committed: no such file or directory'
    - "Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: failed to create containerd container: failed to create snapshot: failed to stat parent: stat /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/4/fs: no such file or directory"
  quiet:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] failed to collect filesystem stats - rootDiskErr: could not stat "/var/lib/docker/overlay2/9a1f3c/diff" to get inode usage: stat /var/lib/docker/overlay2/9a1f3c/diff: no such file or directory'
