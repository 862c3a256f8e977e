id: node.memory-pressure
severity: critical
scope: host
match:
  - any: [kubelet has insufficient memory, NodeHasInsufficientMemory, NodeUnderMemoryPressure]
    confidence: confirmed
  - any:
      [
        node was low on resource,
        node had condition,
        attempting to reclaim,
        "must evict pod(s) to reclaim",
        node has conditions,
        node conditions - observed,
      ]
    pattern: '(?:resource|conditions?|reclaim)\W+(?:resourceName\W+|nodeCondition\W+|observed\W+)?(?:\w+Pressure\W+)?memory'
    confidence: confirmed
  - # The scheduler does not say which node.
    all: ["node(s) had memory pressure"]
    relayed: true
    confidence: confirmed
  - all: [node.kubernetes.io/memory-pressure]
    any: [had taint, had untolerated taint, "Taints: node.kubernetes.io/memory-pressure"]
    relayed: true
    confidence: confirmed
  - kind: Node
    fields:
      spec.taints.*.key: node.kubernetes.io/memory-pressure
    confidence: confirmed
  - kind: Node
    fields:
      printed.columns.TAINTS: { contains: node.kubernetes.io/memory-pressure }
    confidence: confirmed
breaks: [node, pod-start, container]
explains: [node.pleg-unhealthy, node.kubelet-stopped-posting]
resolvedBy: [pressure]
endedBy:
  - all: [NodeHasSufficientMemory]
title:
  en: A node is short of memory and evicts pods
  zh: 节点内存不足，正在驱逐 Pod
cause:
  en: Available memory on {{host|the node}} fell below the kubelet's eviction threshold. It evicts first the pods that use more than they request, which need not be the ones that took the memory.
  zh: "{{host|该节点}} 的可用内存低于 kubelet 的驱逐阈值。kubelet 会优先驱逐实际用量超过 request 的 Pod，被驱逐的不一定是占用内存最多的那个。"
checks:
  - text:
      en: See what holds the memory, in pods or outside them.
      zh: 查看内存被哪些进程占用，包括 Pod 之外的进程。
    command: free -h; ps -eo rss,pid,comm --sort=-rss | head -15
    host: "{{host}}"
  - text:
      en: Compare that with what the pods request. The scheduler counts only requests.
      zh: 与各 Pod 的 request 对比，调度器只按 request 计算。
    command: kubectl describe node {{host|}} | grep -A 7 '^Allocated resources'
fixes:
  - text:
      en: Give the large pods memory requests near their real use, and limits, so that the scheduler spreads them.
      zh: 为占用大的 Pod 设置接近实际用量的内存 request 和 limit，让调度器把它们分散开。
  - text:
      en: If all nodes are this full, add memory, or turn off components that you do not use. KubeSphere's logging, DevOps and service mesh take gigabytes each.
      zh: 如果所有节点都很紧张，请增加内存或关闭用不到的组件。KubeSphere 的日志、DevOps 和服务网格各自都要占用数 GB 内存。
examples:
  fires:
    - "Warning  Evicted  2m  kubelet  The node was low on resource: memory. Container ledger was using 2210Mi, which exceeds its request of 0."
    - "Warning  EvictionThresholdMet  40s (x6 over 3m)  kubelet  Attempting to reclaim memory"
    - "Warning  FailedScheduling  3m (x8 over 9m)  default-scheduler  0/1 nodes are available: 1 node(s) had taint {node.kubernetes.io/memory-pressure: }, that the pod didn't tolerate."
    - |
      I0301 10:00:01.100000     812 eviction_manager.go:288] eviction manager: node conditions - observed: [MemoryPressure]
  quiet:
    - "Normal  NodeHasSufficientMemory  4m  kubelet  Node oak-1 status is now: NodeHasSufficientMemory"
    - "Warning  FailedScheduling  3m (x8 over 9m)  default-scheduler  0/3 nodes are available: 3 Insufficient memory."
