id: storage.ceph-rbd-client-missing
severity: critical
scope: object
match:
  - all: [executable file not found]
    any:
      [
        rbd image,
        "rbd: map failed",
        "rbd: create volume failed",
        "rbd: unmap failed",
        rbd output,
        "exec: rbd:",
        kubernetes.io/rbd,
        rbd info,
      ]
    confidence: confirmed
  - all: [rbd image]
    any: ["rbd: command not found", "rbd: not found", "fork/exec /usr/bin/rbd: no such file"]
    confidence: confirmed
breaks: [pod-start, provisioning]
explains: [workload.command-not-found]
title:
  en: The rbd command is missing
  zh: 缺少 rbd 命令
cause:
  en: >-
    The in-tree RBD plugin runs the rbd program and cannot find it, so Ceph is never contacted. Creating an image
    needs it inside kube-controller-manager, whose stock image lacks it; mounting needs it on the node.
  zh: 内置的 RBD 插件需要调用 rbd 程序，但找不到它，因此根本没有连接 Ceph。创建镜像时由 kube-controller-manager 调用，而其官方镜像不含 rbd；挂载时则由节点调用。
checks:
  - text:
      en: >-
        ProvisioningFailed on the claim points to the controller manager, FailedMount on the pod to its node. Look
        there.
      zh: PVC 上的 ProvisioningFailed 指向 controller-manager，Pod 上的 FailedMount 指向所在节点。请在相应位置检查。
    command: command -v rbd
    host: "{{host}}"
fixes:
  - text:
      en: >-
        For mounting, install ceph-common on every node from offline packages, in a release that suits the Ceph
        cluster.
      zh: 挂载失败时：用离线软件包在每个节点上安装 ceph-common，版本应与 Ceph 集群匹配。
    command: "{{>install-files}}"
    host: "{{host}}"
  - text:
      en: >-
        For provisioning, packages on the master do not reach into the container. Load the ceph-csi images into your
        registry and use a class with provisioner rbd.csi.ceph.com; Kubernetes 1.31 has no in-tree plugin anyway.
      zh: 创建卷失败时：在 master 节点上装包对容器内部无效。请把 ceph-csi 镜像导入私有仓库，改用 provisioner 为 rbd.csi.ceph.com 的存储类；Kubernetes 1.31 起也已移除内置插件。
examples:
  fires:
    - |
      Warning  ProvisioningFailed  12s (x7 over 2m)  persistentvolume-controller  Failed to provision volume with StorageClass "block": failed to create rbd image: executable file not found in $PATH, command output:
    - |
      MountVolume.WaitForAttach failed for volume "pvc-41aa" : fail to check rbd image status with: (executable file not found in $PATH), rbd output: ()
    - |
      MountVolume.SetUp failed for volume "ledger" : rbd: map failed executable file not found in $PATH
    - |
      E0304 09:12:01.100000       1 rbd.go:317] rbd: create volume failed, err: executable file not found in $PATH
  quiet:
    - |
      failed to create rbd image: exit status 2, command output: rbd: error opening pool 'kube': (2) No such file or directory
