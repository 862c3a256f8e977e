id: workload.ephemeral-storage-evicted
severity: warning
scope: object
match:
  - any: [ephemeral local storage usage exceeds the total limit, exceeded its local ephemeral storage limit]
    confidence: confirmed
  - all: [Usage of EmptyDir volume, exceeds the limit]
    confidence: confirmed
captures:
  - '(?:limit of containers|storage limit|exceeds the limit) \W?(?<limit>\d+\w*)'
breaks: [pod-start, container]
title:
  en: A pod was evicted for passing its own storage limit
  zh: Pod 因超出自身的临时存储限制而被驱逐
cause:
  en: >-
    The pod {{pod|in question}} wrote more than {{limit|its limit}} to its container layers, logs or emptyDir volumes.
    This is the pod's own limit, not a full node, so its replacement will be evicted in turn.
  zh: "{{pod|该 Pod}} 写入容器可写层、日志或 emptyDir 的数据超过了 {{limit|其限额}}。这是 Pod 自身的限制，并非节点磁盘已满，因此重建的 Pod 还会再被驱逐。"
checks:
  - text:
      en: In a running pod of the workload, see what grows.
      zh: 在该工作负载仍在运行的 Pod 中，查看是什么在增长。
    command: kubectl -n {{namespace}} exec {{workload}} -- du -xh -d 2 /
  - text:
      en: If the workload sets no such limit, it comes from a LimitRange.
      zh: 如果工作负载没有设置该限制，它来自 LimitRange。
    command: kubectl -n {{namespace}} describe limitrange
fixes:
  - text:
      en: >-
        Raise limits.ephemeral-storage or the emptyDir's sizeLimit, or move that data to a persistent volume. Evicted
        pods are only records, and can be deleted.
      zh: 调大 limits.ephemeral-storage 或 emptyDir 的 sizeLimit，或把这些数据移到 PV。Evicted 状态的 Pod 只是记录，可以删除。
examples:
  fires:
    - |
      Warning  Evicted  2m  kubelet  Pod ephemeral local storage usage exceeds the total limit of containers 500Mi.
    - |
      Warning  Evicted  2m  kubelet  Container ledger exceeded its local ephemeral storage limit "1Gi".
    - |
      Warning  Evicted  2m  kubelet  Usage of EmptyDir volume "scratch" exceeds the limit "200Mi".
  quiet:
    - |
      Warning  Evicted  2m  kubelet  The node was low on resource: ephemeral-storage. Container ledger was using 48Ki, which exceeds its request of 0.
