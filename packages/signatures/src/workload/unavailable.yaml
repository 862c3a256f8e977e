id: workload.unavailable
severity: warning
scope: object
symptomOnly: true
needs: [pod-creation, pod-start, container]
title:
  en: Workloads have fewer ready pods than they want
  zh: 工作负载的就绪 Pod 少于期望数量
cause:
  en: Pods of {{workload|these workloads}} are missing or not ready, so fewer of them take traffic. The state of those pods says why.
  zh: "{{workload|这些工作负载}} 有 Pod 缺失或未就绪，能承接流量的副本因此减少。原因要看这些 Pod 的状态。"
checks:
  - text:
      en: Find the pods that are not ready, and see whether they share a node.
      zh: 找出未就绪的 Pod，看看它们是否集中在同一个节点。
    command: kubectl -n {{namespace}} get pods -o wide
  - text:
      en: Read the conditions and events.
      zh: 查看状况（Conditions）和事件。
    command: kubectl -n {{namespace}} describe {{kind}} {{name}}
fixes:
  - text:
      en: Repair the first failing pod. A StatefulSet creates no later pod until the one before it is ready, and a rollout waits likewise.
      zh: 先修复第一个出问题的 Pod。StatefulSet 要等前一个 Pod 就绪才会创建下一个，滚动更新也是如此。
    unless: { kind: pod }
  - text:
      en: Mend what the pod's events and log show. It gets traffic again once its readiness probe passes.
      zh: 按 Pod 的事件和日志所示进行修复。就绪探针通过后，它会重新接收流量。
    when: { kind: pod }
examples:
  fires:
    - |
      NAME     READY   UP-TO-DATE   AVAILABLE   AGE
      ledger   1/3     3            1           2d
    - |
      NAME                     READY   STATUS    RESTARTS   AGE
      ledger-6d4b7c9f5-q8x2m   0/1     Running   0          41m
  quiet:
    - |
      NAME     READY   UP-TO-DATE   AVAILABLE   AGE
      ledger   0/0     0            0           2d
      search   0/2     2            0           14s
