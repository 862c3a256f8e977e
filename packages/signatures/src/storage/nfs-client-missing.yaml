id: storage.nfs-client-missing
severity: critical
scope: host
match:
  # util-linux gives this hint for any network filesystem that has no helper.
  - any: ["for several filesystems (e.g. nfs", "you might need a /sbin/mount.", "一款 /sbin/mount."]
    none: ["mount.nfs:", "-t cifs", "-t ceph", "-t glusterfs", "superblock on //", "smb.csi.k8s.io"]
  - all: ["bad superblock on"]
    none: ["mount.nfs:", "-t ceph", ":6789", ":3300"]
    pattern: 'bad superblock on [^\s/,]+:/'
  - any: ["unknown filesystem type 'nfs", "mount program didn't pass remote address"]
  - any: ["exit status 32", "mount failed"]
    pattern: '未知的?文件系统类型\W*nfs|选项错误、[^\s/]+:/'
    none: ["mount.nfs:", "-t ceph"]
captures:
  - '-t nfs4? (?:-o \S+ )?(?<server>[\w.-]+):?/'
  - 'superblock on (?<server>[\w.-]+):/'
  - '[ 、](?<server>[\w.-]+):/\w'
explains: [workload.pod-stuck, kubesphere.minio-install-failed, kubesphere.installer-task-failed]
title:
  en: The node has no NFS client
  zh: 节点未安装 NFS 客户端
cause:
  en: >-
    mount on {{host|the node}} rejects the NFS source before it contacts {{server|the server}}, as it does when the
    helper /sbin/mount.nfs is not installed. The type of the node's own filesystem plays no part, so do not reformat
    anything.
  zh: "{{host|该节点}} 上的 mount 还没有连接 {{server|NFS 服务器}} 就拒绝了挂载，这是缺少 /sbin/mount.nfs 辅助程序的典型表现。此问题与节点本地文件系统的类型无关，无需重新格式化磁盘。"
checks:
  - text:
      en: Look for the helper on this node, and on every other node that may run the pod.
      zh: 在该节点以及其他可能运行此 Pod 的节点上检查辅助程序是否存在。
    command: ls -l /sbin/mount.nfs
    host: "{{host}}"
fixes:
  - text:
      en: Install the NFS client from the local repository, or from the installation media of the same release. The kubelet retries within minutes; no reboot is needed.
      zh: 从本地源或同版本的安装介质安装 NFS 客户端。kubelet 会在几分钟内自动重试，无需重启。
    command: "{{>install-package nfs-utils nfs-common}}"
    host: "{{host}}"
  - text:
      en: With no repository, copy in the package and its dependencies, and install them from their folder.
      zh: 如果没有可用的源，请把该软件包及其依赖复制到主机上，在其所在目录安装。
    command: "{{>install-files}}"
    host: "{{host}}"
  - text:
      en: Then see that the export admits this node's address, which no mount has tested yet.
      zh: 随后确认导出列表允许该节点的地址访问；此前的挂载尚未走到这一步。
    command: showmount -e {{server}}
    host: "{{host}}"
examples:
  fires:
    - |
      Warning  FailedMount  2m (x40 over 1h)  kubelet  MountVolume.SetUp failed for volume "media" : mount failed: exit status 32
      Mounting command: mount
      Mounting arguments: -t nfs 10.20.0.9:/srv/media /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~nfs/media
      Output: mount: /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~nfs/media: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.
    - |
      mount: wrong fs type, bad option, bad superblock on filer.corp.example:/srv/media,
    - |
      mount: /mnt/media: unknown filesystem type 'nfs4'.
    - |
      mount: /mnt/media: fsconfig() failed: NFS: mount program didn't pass remote address.
    - |
      mount: 文件系统类型错误、选项错误、10.20.0.9:/srv/media 上有坏超级块、
             缺少代码页或助手程序，或其他错误
             (对某些文件系统(如 nfs、cifs) 您可能需要
             一款 /sbin/mount.<类型> 助手程序)
    - |
      MountVolume.SetUp failed for volume "media" : mount failed: exit status 32 Output: mount: 未知的文件系统类型“nfs”
  quiet:
    - |
      mount: /mnt/data: wrong fs type, bad option, bad superblock on /dev/sdc, missing codepage or helper program, or other error.
    - |
      mount.nfs: access denied by server while mounting 10.20.0.9:/srv/media
    - |
      mount: wrong fs type, bad option, bad superblock on //10.20.0.9/share, missing codepage or helper program, or other error (for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program)
