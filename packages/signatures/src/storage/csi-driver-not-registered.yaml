id: storage.csi-driver-not-registered
severity: critical
scope: object
match:
  - all: [not found in the list of registered CSI drivers]
    confidence: confirmed
  - # The line is often cut here.
    all: [driver name, not found in the list of]
    confidence: confirmed
  - all: [does not contain driver, CSINode]
    confidence: confirmed
  - any: [has no NodeID annotation, no topology key found on CSINode, does not contain topology keys for driver]
captures:
  - 'driver name (?<driver>[\w.-]+) not found'
  - 'does not contain driver (?<driver>[\w.-]*\w)'
  - 'CSINode (?<host>[\w.-]+) does not contain'
  - 'node "(?<host>[\w.-]+)" has no NodeID'
breaks: [pod-start]
explains: [storage.provisioning-failed, workload.stuck-terminating]
# Every kubelet says this for a moment after it starts.
window: 3m
endedBy:
  - all: [Register new plugin with name]
    pattern: 'with name: (?<driver>[\w.-]+)'
  - any: [MountVolume.MountDevice succeeded, AttachVolume.Attach succeeded]
title:
  en: A CSI driver is not registered on the node
  zh: CSI 驱动未在节点上注册
cause:
  en: >-
    The node plugin of {{driver|the volume's driver}} has not registered with the kubelet of {{host|the pod's node}}.
    Its pod is absent or failing there, or it uses another kubelet directory than the kubelet does.
  zh: "{{driver|该卷的驱动}} 的节点插件没有向 {{host|Pod 所在节点}} 的 kubelet 注册。可能是插件 Pod 未在该节点运行或运行失败，也可能是它使用的 kubelet 目录与实际不符。"
checks:
  - text:
      en: See which drivers the node has.
      zh: 查看该节点已注册的驱动。
    command: kubectl describe csinode {{host}}
  - text:
      en: Find the driver's pod on that node, and read the log of its registrar container.
      zh: 找到该节点上的驱动 Pod，查看其中 registrar 容器的日志。
    command: kubectl get pods -A -o wide --field-selector spec.nodeName={{host}}
fixes:
  - text:
      en: >-
        If the pod is absent, give its DaemonSet a toleration for the node's taints. If it runs, set the chart's
        kubelet directory to the kubelet's --root-dir, which differs on MicroK8s, k0s and nodes with a moved data
        disk.
      zh: 如果没有该 Pod，为其 DaemonSet 添加对节点污点的容忍。如果 Pod 在运行，请把 Chart 中的 kubelet 目录设为 kubelet 的 --root-dir；MicroK8s、k0s 以及迁移过数据盘的节点上该目录并非默认值。
examples:
  fires:
    - |
      Warning  FailedMount  12s (x11 over 6m)  kubelet  MountVolume.MountDevice failed for volume "pvc-41aa" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name rbd.csi.ceph.com not found in the list of registered CSI drivers
    - |
      AttachVolume.Attach failed for volume "pvc-41aa" : CSINode worker-b does not contain driver driver.longhorn.io
    - |
      AttachVolume.Attach failed for volume "pvc-41aa" : node "worker-b" has no NodeID annotation
    - |
      MountVolume.MountDevice failed for volume "pvc-11aa" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: driver name rook-ceph.rbd.csi.ceph.com not found in the list of regis
  quiet:
    - |
      Mar 04 09:12:01 worker-b kubelet[902]: E0304 09:12:01.100000     902 nestedpendingoperations.go:348] MountVolume.MountDevice failed for volume "pvc-41aa" : driver name rbd.csi.ceph.com not found in the list of registered CSI drivers
      Mar 04 09:12:07 worker-b kubelet[902]: I0304 09:12:07.100000     902 csi_plugin.go:112] kubernetes.io/csi: Register new plugin with name: rbd.csi.ceph.com at endpoint: /var/lib/kubelet/plugins/rbd.csi.ceph.com/csi.sock
