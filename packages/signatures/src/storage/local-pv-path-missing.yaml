id: storage.local-pv-path-missing
severity: critical
scope: object
match:
  - all: [initialization failed for volume, does not exist]
    confidence: confirmed
  - all: [does not exist]
    any: [MountVolume.SetUp failed, MountVolume.MountDevice failed, /var/openebs/local]
    pattern: 'path \W*/[^\s"]+\W* does not exist'
  # Old kubelets leave it to the bind mount to find out.
  - all: [special device, does not exist, local-volume]
    none: [special device /dev/, volume-subpaths, special device /var/lib/kubelet, special device /proc/]
captures:
  - 'path \W?(?<path>/[\w./-]+)\W* does not exist'
  - 'special device (?<path>/[\w./-]+) does not exist'
breaks: [pod-start]
title:
  en: A local volume's directory is missing
  zh: 本地卷的目录不存在
cause:
  en: >-
    The PersistentVolume points to {{path|a directory}} on {{host|its node}}, and the kubelet cannot see it. Its disk
    is not mounted, the node was rebuilt or cleaned, or the kubelet runs in a container that lacks this path.
  zh: PersistentVolume 指向 {{host|所在节点}} 上的 {{path|某个目录}}，但 kubelet 看不到它。可能是磁盘未挂载、节点被重装或清理过，或 kubelet 运行在未挂载该路径的容器中。
checks:
  - text:
      en: Look for the directory, and for a data disk that is not mounted.
      zh: 查看目录是否存在，以及是否有数据盘未挂载。
    command: ls -ld {{path}}; lsblk -f
    host: "{{host}}"
fixes:
  - text:
      en: >-
        Mount the disk again, or restore the directory from a backup. If it does exist, add its parent to the kubelet
        container's mounts (extra_binds in RKE).
      zh: 重新挂载磁盘，或从备份恢复目录。如果目录确实存在，请把其上级目录挂载进 kubelet 容器（RKE 中为 extra_binds）。
  - text:
      en: >-
        Only for a new volume, or if the data is gone for good: create the directory. The application then starts
        empty.
      zh: 仅当这是新卷或数据确已无法找回时：创建该目录。应用将以空数据启动。
    command: mkdir -p {{path}}
    host: "{{host}}"
    risk: loses-data
examples:
  fires:
    - |
      Warning  FailedMount  5s (x30 over 4m)  kubelet  MountVolume.NewMounter initialization failed for volume "pvc-41aa" : path "/var/openebs/local/pvc-41aa" does not exist
    - |
      mount: /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~local-volume/ssd-1: special device /mnt/ssd-1 does not exist.
  quiet:
    - |
      W0304 09:12:01.100000     902 mount_helper_common.go:34] Warning: Unmount skipped because path does not exist: /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~csi/pvc-41aa/mount
