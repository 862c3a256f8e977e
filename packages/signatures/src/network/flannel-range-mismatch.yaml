id: network.flannel-range-mismatch
severity: critical
scope: cluster
match:
  - all: ["specified in the flannel net config doesn't contain"]
    confidence: confirmed
captures:
  - 'subnet "(?<configured>[^"\s]+)" specified'
  - 'contain "(?<assigned>[^"\s]+)"'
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
  en: flannel's network differs from the cluster's pod range
  zh: flannel 的网段与集群的 Pod 网段不一致
cause:
  en: flannel is set to {{configured|one range}}, and the node's pod subnet is {{assigned|in another}}, so flanneld exits. Its stock manifest assumes 10.244.0.0/16, whatever the cluster was made with.
  zh: flannel 配置的是 {{configured|一个网段}}，节点分到的 Pod 子网却是 {{assigned|另一个网段}}，flanneld 因此退出。官方清单固定使用 10.244.0.0/16，不会跟随集群的设置。
checks:
  - text:
      en: On a master, read the cluster's range.
      zh: 在 master 节点上查看集群的 Pod 网段。
    command: "{{>flags-of kube-controller-manager}} | grep cluster-cidr"
fixes:
  - text:
      en: Set Network in net-conf.json to that range. flanneld reads it at its next restart.
      zh: 把 net-conf.json 中的 Network 改为该网段，flanneld 下次重启时即会生效。
  - use: edit-object
    command: kubectl -n "$(kubectl get pods -A -l app=flannel -o jsonpath='{.items[0].metadata.namespace}')" edit configmap kube-flannel-cfg
examples:
  fires:
    - 'E0304 09:00:01.000000 1 main.go:330] Error registering network: failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn''t contain "172.20.3.0/24" PodCIDR of the "oak-1" node'
  quiet:
    - 'E0304 09:00:01.000000 1 main.go:330] Error registering network: failed to acquire lease: node "oak-1" pod cidr not assigned'
