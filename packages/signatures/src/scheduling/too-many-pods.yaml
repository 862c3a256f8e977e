id: scheduling.too-many-pods
severity: warning
scope: object
match:
  - any: ["Too many pods", "Insufficient pods"]
    pattern: '\d (?:Too many|Insufficient) pods|Insufficient pods \(\d'
    confidence: confirmed
  - all: ["didn't have enough resource: pods"]
    confidence: confirmed
breaks: [pod-start]
endedBy:
  - all: [Successfully bound pod to node]
title:
  en: The nodes are at their maximum number of pods
  zh: 节点的 Pod 数量已达上限
cause:
  en: Each node that could take {{pod|the pod}} already runs as many pods as its kubelet's maxPods allows (110 by default), whatever CPU and memory are free.
  zh: 能运行 {{pod|该 Pod}} 的节点都已达到 kubelet 的 maxPods 上限（默认 110），与剩余的 CPU 和内存无关。
checks:
  - text:
      en: Read each node's limit and pod range.
      zh: 查看各节点的上限和 Pod 网段。
    command: kubectl get nodes -o custom-columns=NAME:.metadata.name,PODS:.status.allocatable.pods,CIDR:.spec.podCIDR
  - text:
      en: Count the pods by namespace, to find a controller that has run away.
      zh: 按命名空间统计 Pod，看是否有控制器在失控地创建 Pod。
    command: kubectl get pods -A --no-headers | awk '{print $1}' | sort | uniq -c | sort -rn | head
fixes:
  - text:
      en: Scale down what has run away, add a node, or raise maxPods in {{>kubelet-config}}. Stay below the size of the node's pod range (a /24 holds 253).
      zh: 缩容失控的工作负载、增加节点，或调大 {{>kubelet-config}} 中的 maxPods。不要超过节点 Pod 网段的容量（/24 最多 253 个）。
  - use: restart-kubelet
    text:
      en: Restart the kubelet where you changed it, one node at a time.
      zh: 在改过配置的节点上逐台重启 kubelet。
examples:
  fires:
    - "Warning  FailedScheduling  45s (x14 over 19m)  default-scheduler  0/1 nodes are available: 1 Too many pods."
    - "Warning  FailedScheduling  45s (x14 over 19m)  default-scheduler  0/3 nodes are available: 1 node(s) had taints that the pod didn't tolerate, 2 Insufficient pods."
  quiet:
    - "Warning  FailedScheduling  45s (x14 over 19m)  default-scheduler  0/9 nodes are available: 1 Too many pods, 8 Insufficient memory."
    - "There are too many pods in my namespace, how do I list only the broken ones?"
