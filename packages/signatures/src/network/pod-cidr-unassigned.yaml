id: network.pod-cidr-unassigned
severity: critical
scope: cluster
match:
  - any: [pod cidr not assigned, no podCidr for node, node.Spec.PodCIDR not set]
    confidence: confirmed
  - all: [required IPv4 PodCIDR not available]
    atLeast: 3
captures:
  - 'node \W?(?<host>[\w.-]+)\W? pod cidr'
explains:
  - network.flannel-subnet-missing
  - network.cni-not-initialized
  - node.not-ready
  - workload.crash-loop
  - workload.pod-stuck
  - workload.unavailable
endedBy:
  - all: [Wrote subnet file to]
title:
  en: Nodes have no pod address range
  zh: 节点没有分配到 Pod 网段
cause:
  en: The network add-on takes each node's subnet from spec.podCIDR, and {{host|the node}} has none. The cluster was made without --pod-network-cidr, or with a range too small to give every node a subnet.
  zh: 网络插件从 spec.podCIDR 获取各节点的子网，而 {{host|该节点}} 的这个字段为空。创建集群时没有指定 --pod-network-cidr，或网段太小，不够给每个节点分配子网。
checks:
  - text:
      en: See which nodes have a range. If only some do, the cluster's range is used up.
      zh: 查看哪些节点已有网段。如果只有部分节点有，说明集群网段已经分完。
    command: kubectl get nodes -o custom-columns=NODE:.metadata.name,CIDR:.spec.podCIDR
  - text:
      en: On a master, read the controller manager's flags.
      zh: 在 master 节点上查看 controller manager 的参数。
    command: "{{>flags-of kube-controller-manager}} | grep cidr"
fixes:
  - text:
      en: Choose the range that the add-on uses (10.244.0.0/16 for stock flannel); it must contain every subnet that nodes have already.
      zh: 选定与网络插件一致的网段（flannel 默认为 10.244.0.0/16），它必须包含各节点已有的子网。
  - use: edit-object
    command: kubectl -n kube-system edit configmap kubeadm-config
    when: { layout: kubeadm }
    text:
      en: Record it as networking.podSubnet, so that an upgrade keeps it. Note the old value first.
      zh: 把它记入 networking.podSubnet，升级时才会保留。修改前请记下原来的值。
  - text:
      en: On one master at a time, set --allocate-node-cidrs=true and that range as --cluster-cidr in {{>flags-file kube-controller-manager}}; the controller manager must restart. Keep a copy in another folder. The add-on's pods recover at their next start.
      zh: 逐台 master 在 {{>flags-file kube-controller-manager}} 中设置 --allocate-node-cidrs=true，并把该网段设为 --cluster-cidr（控制器管理器需要重启）。副本请放在其他目录。网络插件的 Pod 会在下次启动时恢复。
    risk: disrupts
examples:
  fires:
    - 'E0304 09:00:01.000000 1 main.go:330] Error registering network: failed to acquire lease: node "oak-1" pod cidr not assigned'
  quiet:
    - 'I0304 09:00:01.000000 911 kubelet_network.go:61] "Updating Pod CIDR" originalPodCIDR="" newPodCIDR="10.244.3.0/24"'
