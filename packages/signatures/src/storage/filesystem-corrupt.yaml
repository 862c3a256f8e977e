id: storage.filesystem-corrupt
severity: critical
scope: object
match:
  - any: ["'fsck' found errors on device", "'xfs_repair' found errors on device", "UNEXPECTED INCONSISTENCY; RUN fsck"]
    none: [is in use, which were corrected]
    confidence: confirmed
  - all: [Structure needs cleaning]
    none: [/var/lib/docker, /var/lib/containerd, overlay, /var/log/]
  - any: [can't read superblock, Bad magic number in super-block]
    all: [/dev/]
  # The kernel says the same of the node's own disks, so it counts only for a volume.
  - any:
      [
        Metadata corruption detected,
        Metadata CRC error detected,
        Unmount and run xfs_repair,
        "EXT4-fs error (device",
        log mount/recovery failed,
        error loading journal,
      ]
    alongside: { any: [MountVolume.MountDevice failed, /dev/longhorn/, "(device rbd", "XFS (rbd"] }
  # A rejected mount option prints this too; storage.mount-option-invalid tells them apart.
  - all: [bad superblock on /dev/]
    confidence: possible
  - all: [mount failed]
    any: [选项错误、/dev/, 结构需要清理, 上的超级块, 不能读超级块]
    confidence: possible
  - any: [Metadata corruption detected, Metadata CRC error detected, Unmount and run xfs_repair]
    without: { all: [read-only file system] }
    confidence: possible
  - any: [contains a file system with errors, part of a corrupted orphan linked list]
    pattern: /dev/(?:longhorn/|rbd)
    confidence: possible
captures:
  - '(?:on device|superblock on|-o \S+) (?<device>/dev/[\w/.:-]*\w)'
  - '-t (?<filesystem>ext[234]|xfs) -o (?<options>\S+)'
explains: [workload.pod-stuck, workload.init-stuck, workload.unavailable, workload.crash-loop]
title:
  en: A volume's filesystem is damaged
  zh: 卷上的文件系统已损坏
cause:
  en: >-
    The filesystem on {{device|the volume}} cannot be used as it is, typically after a power cut or after the storage
    vanished while it was mounted. The kubelet repairs only what is safe to repair unattended.
  zh: "{{device|该卷}} 上的文件系统已无法正常使用，通常是断电或存储在挂载期间中断所致。kubelet 只会自动修复可以安全修复的问题。"
checks:
  - text:
      en: >-
        Read the kernel's reason. An unknown mount option, an unsupported feature or a duplicate UUID is no damage,
        and needs no repair.
      zh: 查看内核给出的原因。如果是未知的挂载选项、不支持的特性或 UUID 重复，则不属于损坏，无需修复。
    command: dmesg -T | grep -Ei 'ext4|xfs|i/o error' | tail -n 30
    host: "{{host}}"
  - text:
      en: Check without writing. For XFS, use xfs_repair -n.
      zh: 以只读方式检查。XFS 请使用 xfs_repair -n。
    command: e2fsck -fn {{device}}
    host: "{{host}}"
fixes:
  - text:
      en: >-
        Stop the workload, take a snapshot, and attach the volume to one node without mounting it. Then repair it;
        damaged files may be lost. For XFS use xfs_repair, and its -L only as a last resort.
      zh: 停止工作负载并创建快照，把卷挂接到一个节点但不要挂载，然后修复；损坏的文件可能会丢失。XFS 请使用 xfs_repair，其 -L 选项只能作为最后手段。
    command: e2fsck -fy {{device}}
    host: "{{host}}"
    destructive: true
examples:
  fires:
    - |
      Warning  FailedMount  30s (x7 over 2m)  kubelet  MountVolume.MountDevice failed for volume "pvc-41aa" : 'fsck' found errors on device /dev/rbd2 but could not correct them: fsck from util-linux 2.37.2
    - |
      Output: mount: /var/lib/kubelet/plugins/kubernetes.io/csi/pv/pvc-41aa/globalmount: mount(2) system call failed: Structure needs cleaning.
    - |
      mount: /mnt/ledger: can't read superblock on /dev/rbd2.
    - |
      Mar 04 09:12:01 worker-b kernel: XFS (rbd2): Metadata corruption detected at xfs_inode_buf_verify
    - |
      mount failed: exit status 32 Mounting arguments: -t ext4 -o noatime,defaults /dev/sdc /mnt/ledger Output: mount: /mnt/ledger: wrong fs type, bad option, bad superblock on /dev/sdc, missing codepage or helper program, or other error.
  quiet:
    - |
      I0304 09:12:01.100000     902 mount_linux.go:390] Device /dev/rbd2 has errors which were corrected by fsck.
    - |
      mount: wrong fs type, bad option, bad superblock on 10.20.0.9:/srv/media,
