id: network.conntrack-full
severity: critical
scope: host
match:
  - all: ["table full, dropping packet"]
    confidence: confirmed
breaks: [node-api]
explains:
  - dns.cluster-dns-unreachable
  - dns.upstream-unreachable
  - etcd.peer-unreachable
  - controlplane.leader-election-lost
  - workload.liveness-probe-failing
  - workload.readiness-probe-failing
resolvedBy: []
window: 1h
title:
  en: The connection tracking table is full
  zh: 连接跟踪表（conntrack）已满
cause:
  en: The kernel on {{host|the node}} has no room to track another connection and drops the packets of new ones. DNS lookups, probes and calls to Services time out at random, while open connections go on.
  zh: "{{host|该节点}} 的内核无法再跟踪新的连接，只能丢弃它们的数据包。DNS 查询、探针和 Service 访问会随机超时，已建立的连接则不受影响。"
checks:
  - text:
      en: Compare the count with the limit.
      zh: 对比当前条目数与上限。
    command: sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max
    host: "{{host}}"
  - text:
      en: See which addresses open the most connections.
      zh: 查看哪些地址发起的连接最多。
    command: conntrack -L 2>/dev/null | grep -o 'src=[^ ]*' | sort | uniq -c | sort -n | tail
    host: "{{host}}"
fixes:
  - text:
      en: Double the limit now. A million entries take about 300 MB.
      zh: 先把上限加倍。一百万个条目约占 300 MB 内存。
    command: sysctl -w net.netfilter.nf_conntrack_max=$(( $(sysctl -n net.netfilter.nf_conntrack_max) * 2 ))
    host: "{{host}}"
  - text:
      en: kube-proxy sets this value when it starts, so raise conntrack.min or conntrack.maxPerCore in its configuration too.
      zh: kube-proxy 启动时会重新设置该值，因此还要调高其配置中的 conntrack.min 或 conntrack.maxPerCore。
  - use: edit-object
    command: kubectl -n kube-system edit configmap kube-proxy
    when: { layout: kubeadm }
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 kernel: nf_conntrack: nf_conntrack: table full, dropping packet"
  quiet:
    - "I0304 09:00:01.000000 1 conntrack.go:52] Setting nf_conntrack_max to 131072"
