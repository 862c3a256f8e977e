id: network.node-ranges-exhausted
severity: critical
scope: cluster
match:
  - any: [there are no remaining CIDRs left to allocate, "status is now: CIDRNotAvailable"]
    confidence: confirmed
  - all: [mask size of cluster CIDR must be less than or equal to]
    confidence: confirmed
explains: [network.pod-cidr-unassigned, network.flannel-subnet-missing]
# Calico and Cilium can hand out addresses without a node's range.
resolvedBy: [object, node]
title:
  en: The cluster's pod range has no block left for a node
  zh: 集群的 Pod 网段已没有可分给节点的子网
cause:
  en: Each node gets a block of the pod range, a /24 by default, and the range is too small to give one more.
  zh: 每个节点会从 Pod 网段中分得一个子网（默认为 /24），而该网段太小，已无法再分配。
checks:
  - text:
      en: Compare the range and the block size with the number of nodes.
      zh: 对比 Pod 网段、子网大小与节点数量。
    command: "{{>flags-of kube-controller-manager}} | grep -E 'cluster-cidr|node-cidr-mask'"
fixes:
  - text:
      en: Before you widen the range, make sure that the site uses none of the new addresses.
      zh: 扩大网段之前，先确认现场没有使用新增的地址。
  - text:
      en: Remove Node objects of machines that are gone, or widen --cluster-cidr to a range that contains the old one, on all masters and in kube-proxy and the network add-on too.
      zh: 删除已不存在的机器的 Node 对象，或把 --cluster-cidr 扩大为包含原网段的更大网段；所有 master、kube-proxy 和网络插件都要同步修改。
    risk: disrupts
examples:
  fires:
    - "E0304 09:00:01.000000 1 controller_utils.go:260] Error while processing Node Add/Delete: failed to allocate cidr from cluster cidr at idx:0: CIDR allocation failed; there are no remaining CIDRs left to allocate in the accepted range"
  quiet:
    - I0304 09:00:01.000000 1 range_allocator.go:373] Set node oak-2 PodCIDR to [10.244.1.0/24]
