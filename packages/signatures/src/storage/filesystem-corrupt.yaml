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
  - '(?<filesystem>xfs)(?:_repair| \()'
  - "(?<filesystem>ext[234])-fs"
  # /dev/sdb or /dev/rbd2 can be another disk once the volume is attached anew.
  - '(?<devicePath>/dev/(?:longhorn|disk/by-id|disk/by-uuid)/[\w.:-]*\w)'
  - '(?:XFS|EXT4-fs(?: error)?) \((?:device )?(?<disk>[\w-]+)\)'
breaks: [pod-start, container]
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
      en: Check without writing.
      zh: 以只读方式检查。
    command: e2fsck -fn {{device}}
    host: "{{host}}"
    when: { filesystem: ext* }
  - text:
      en: Check without writing.
      zh: 以只读方式检查。
    command: xfs_repair -n {{device}}
    host: "{{host}}"
    when: { filesystem: xfs }
  - text:
      en: See which filesystem it holds, since each has its own repair tool.
      zh: 查看它的文件系统类型，不同类型要用不同的修复工具。
    command: blkid -p {{device}}
    host: "{{host}}"
    unless: { filesystem: "*" }
fixes:
  - text:
      en: Take a snapshot or a copy of the volume before any repair. A recent backup is often the better way back.
      zh: 修复之前先为该卷做快照或备份。如果有较新的备份，直接恢复往往更可靠。
  - text:
      en: Stop the workload, and attach the volume without mounting it. Name it by a path under /dev/disk/by-id or /dev/longhorn, as other names change. Then repair it; damaged files may be lost.
      zh: 停止工作负载，挂接该卷但不要挂载。请使用 /dev/disk/by-id 或 /dev/longhorn 下的路径，其他设备名可能改变。然后修复，损坏的文件可能会丢失。
    command: blkid -p {{devicePath}} | grep ' TYPE="ext' && e2fsck -f {{devicePath}}
    host: "{{host}}"
    when: { filesystem: ext* }
    risk: loses-data
  - text:
      en: Stop the workload, and attach the volume without mounting it. Name it by a path under /dev/disk/by-id or /dev/longhorn, as other names change. Then repair it; damaged files may be lost. Add -L only as a last resort, as it drops the latest writes.
      zh: 停止工作负载，挂接该卷但不要挂载。请使用 /dev/disk/by-id 或 /dev/longhorn 下的路径，其他设备名可能改变。然后修复，损坏的文件可能会丢失。-L 会丢弃最近的写入，只能作为最后手段。
    command: blkid -p {{devicePath}} | grep ' TYPE="xfs"' && xfs_repair {{devicePath}}
    host: "{{host}}"
    when: { filesystem: xfs }
    risk: loses-data
  - text:
      en: "Stop the workload, attach the volume without mounting it, and repair it with the tool for the type that blkid shows: e2fsck for ext4, xfs_repair for XFS. The wrong tool can destroy it, and damaged files may be lost."
      zh: 停止工作负载，挂接该卷但不要挂载，再按 blkid 显示的类型修复：ext4 用 e2fsck，XFS 用 xfs_repair。用错工具可能毁掉文件系统；损坏的文件可能会丢失。
    unless: { filesystem: "*" }
    risk: loses-data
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
