id: workload.pods-not-created
severity: critical
scope: object
symptomOnly: true
match:
  - all: ["FailedCreate: "]
    carriers: [event]
    lasting: 2m
    confidence: possible
needs: [pod-creation]
title:
  en: Controllers want pods, and none exist
  zh: 控制器需要 Pod，却一个都没有创建
cause:
  en: The API server refuses the pods, or nothing asks it for them. The usual reasons are a missing ServiceAccount, a quota, pod security and an admission webhook. A service that is down is never the reason, since it would make pods crash, not vanish.
  zh: API Server 拒绝创建这些 Pod，或者根本没有收到创建请求。常见原因有 ServiceAccount 不存在、资源配额、Pod 安全策略和准入 Webhook。依赖的服务故障不会导致这种现象：那只会让 Pod 崩溃，而不是让 Pod 不存在。
checks:
  - text:
      en: The FailedCreate event gives the refusal word for word. No event at all points at kube-controller-manager.
      zh: FailedCreate 事件会原样给出拒绝的原因。如果没有任何事件，请检查 kube-controller-manager。
    command: kubectl -n {{namespace}} describe {{kind}} {{name}} | grep -A 20 '^Events:'
  - text:
      en: See whether the account that the pods name exists (KubeSphere's core uses "kubesphere"), and whether a quota applies.
      zh: 确认 Pod 使用的 ServiceAccount 是否存在（KubeSphere 核心组件使用 kubesphere），以及命名空间是否设置了配额。
    command: kubectl -n {{namespace}} get serviceaccount,resourcequota,limitrange
fixes:
  - text:
      en: Remove the refusal that the event names. The controller retries by itself, after as long as 17 minutes.
      zh: 消除事件中给出的拒绝原因。控制器会自动重试，最长需要 17 分钟。
  - text:
      en: Only after that, restart the rollout to make it try now. While pods are still refused, this can take away those that run.
      zh: 原因消除之后，可执行 rollout restart 让它立即重试。如果 Pod 仍被拒绝，这样做可能连正在运行的 Pod 也删掉。
    command: kubectl -n {{namespace}} rollout restart {{workload}}
    when: { workload: [deployment/*, statefulset/*, daemonset/*] }
    risk: disrupts
examples:
  fires:
    - |
      NAME               DESIRED   CURRENT   READY   AGE
      ledger-6d4b7c9f5   3         0         0       2d
    - |
      NAME     READY   UP-TO-DATE   AVAILABLE   AGE
      ledger   0/3     0            0           2d
  quiet:
    - |
      NAME               DESIRED   CURRENT   READY   AGE
      ledger-5c8d7f6b4   0         0         0       9d
      ledger-6d4b7c9f5   3         3         0       2d
