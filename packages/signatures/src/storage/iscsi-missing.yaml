id: storage.iscsi-missing
severity: critical
scope: host
match:
  - all: [make sure you have iscsiadm/open-iscsi installed]
    confidence: confirmed
  - all: [iscsiadm]
    pattern: '(?:execute|run command|exec:) \W*[\w/]*iscsiadm\W+(?:No such file|executable file not found)|iscsiadm\W+(?:(?:command )?not found|No such file|is not a file|未找到命令)'
    confidence: confirmed
  - any: [Module iscsi_tcp not found, iSCSI driver tcp is not loaded, iSCSI driver not found]
    confidence: confirmed
  - all: [executable file not found, iscsi]
  - any: [can not connect to iSCSI daemon, iscsid is not running, "iscsiadm: Could not open /etc/iscsi/initiatorname"]
  # Of the in-tree plugins, iSCSI alone returns this error bare.
  - all: [MountVolume.WaitForAttach failed, executable file not found]
    none: [rbd]
    confidence: possible
  - all: ["iscsi: could not read iface default"]
    confidence: possible
explains:
  - storage.hostpath-missing
  - storage.csi-driver-not-registered
  - longhorn.volume-not-ready
  - longhorn.volume-faulted
  - workload.command-not-found
  - workload.crash-loop
  - workload.pod-stuck
  - workload.init-stuck
title:
  en: The node has no working iSCSI initiator
  zh: 节点缺少可用的 iSCSI 发起端
cause:
  en: >-
    Longhorn and OpenEBS Jiva or cStor attach volumes over iSCSI, with the host's own iscsiadm, iscsid and iscsi_tcp
    module. One of these is missing on {{host|the node}}.
  zh: Longhorn 和 OpenEBS Jiva、cStor 通过 iSCSI 挂接卷，依赖宿主机上的 iscsiadm、iscsid 和 iscsi_tcp 模块，而 {{host|该节点}} 缺少其中之一。
checks:
  - text:
      en: Check all three, on every node.
      zh: 在每个节点上检查这三项。
    command: iscsiadm --version; systemctl is-active iscsid; modinfo -n iscsi_tcp
    host: "{{host}}"
fixes:
  - text:
      en: >-
        Install iscsi-initiator-utils (open-iscsi on Ubuntu, Debian and SUSE) from the installation media. Some cloud
        kernels keep the module in linux-modules-extra.
      zh: 从安装介质安装 iscsi-initiator-utils（Ubuntu、Debian 和 SUSE 上为 open-iscsi）。部分云内核的该模块位于 linux-modules-extra 包中。
  - text:
      en: Load the module and start the daemon. The failing pods recover at their next attempt.
      zh: 加载模块并启动守护进程。失败的 Pod 会在下次重试时恢复。
    command: modprobe iscsi_tcp && systemctl enable --now iscsid
    host: "{{host}}"
examples:
  fires:
    - |
      time="2024-05-06T08:10:11Z" level=error msg="Failed environment check, please make sure you have iscsiadm/open-iscsi installed on the host"
    - |
      nsenter: failed to execute iscsiadm: No such file or directory
    - |
      modprobe: FATAL: Module iscsi_tcp not found in directory /lib/modules/5.15.0-1040-kvm
    - |
      Warning  FailedMount  9s (x6 over 1m)  kubelet  MountVolume.WaitForAttach failed for volume "pvc-41aa" : executable file not found in $PATH
  quiet:
    - |
      iscsiadm: No active sessions.
