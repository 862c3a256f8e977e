id: workload.pod-stuck
severity: warning
scope: object
symptomOnly: true
match:
  - any: ["Unable to attach or mount volumes", "Unable to mount volumes for pod"]
    carriers: [event, text]
    confidence: possible
  - any: ["pod has unbound immediate PersistentVolumeClaims", "pod has unbound PersistentVolumeClaims"]
    carriers: [event, status, text]
    lasting: 2m
    confidence: possible
  - any: ["FailedScheduling", "FailedCreatePodSandBox", "FailedAttachVolume", "Back-off pulling image"]
    carriers: [event]
    lasting: 2m
    confidence: possible
  - all: ["FailedMount: "]
    none: ["failed to sync", "not registered"]
    carriers: [event]
    lasting: 2m
    confidence: possible
needs: [pod-start]
endedBy:
  - all: ["AttachVolume.Attach succeeded"]
title:
  en: Pods cannot start
  zh: Pod 无法启动
cause:
  en: "{{pod|Each of these pods}} has waited over two minutes for a node, a volume, its network or its image. A mount time-out or a back-off only repeats that; the first warning among the pod's events says which."
  zh: "{{pod|这些 Pod}} 等待节点、存储卷、网络或镜像已超过两分钟。挂载超时和 Back-off 只是结果，具体卡在哪一步要看 Pod 事件中最早的告警。"
checks:
  - text:
      en: Read the pod's events, oldest warning first.
      zh: 查看 Pod 的事件，从最早的告警读起。
    command: kubectl -n {{namespace}} describe pod {{pod}}
  - text:
      en: A claim that is not Bound has events of its own.
      zh: 未绑定（Bound）的 PVC 有它自己的事件。
    command: kubectl -n {{namespace}} describe pvc {{claim}} | grep -A 20 '^Events:'
    needs: [claim]
  - text:
      en: Events expire after an hour; the kubelet's log keeps the first error.
      zh: 事件一小时后即被清除，最初的报错仍留在 kubelet 日志里。
    command: "{{>kubelet-log 20000}} | grep -F {{pod}} | tail -n 40"
    host: "{{host}}"
    needs: [host]
fixes:
  - text:
      en: Analyze that output together with this input before changing anything. Deleting the pod discards its events, and its replacement stops at the same place.
      zh: 先把上述输出与本次输入一起重新分析，再做变更。删除 Pod 会丢掉它的事件，新建的 Pod 仍会卡在同一处。
examples:
  fires:
    - |
      NAME                     READY   STATUS              RESTARTS   AGE
      ledger-6d4b7c9f5-q8x2m   0/1     ContainerCreating   0          41m
    - |
      NAME                     READY   STATUS             RESTARTS   AGE
      ledger-6d4b7c9f5-q8x2m   0/1     ImagePullBackOff   0          9m
    - |
      Events:
        Type     Reason       Age                From     Message
        ----     ------       ----               ----     -------
        Warning  FailedMount  2m (x9 over 20m)   kubelet  Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]: timed out waiting for the condition
  quiet:
    - |
      NAME                     READY   STATUS              RESTARTS   AGE
      ledger-6d4b7c9f5-q8x2m   0/1     ContainerCreating   0          35s
    - |
      Events:
        Type     Reason            Age   From               Message
        ----     ------            ----  ----               -------
        Warning  FailedScheduling  9m    default-scheduler  0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.
        Normal   Scheduled         9m    default-scheduler  Successfully assigned books/ledger-0 to worker-2
