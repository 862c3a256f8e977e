id: workload.quota-requires-limits
severity: critical
scope: object
match:
  - all: ["failed quota:", must specify]
    confidence: confirmed
  - any: [must specify limits.cpu, must specify limits.memory, must specify requests.cpu, must specify requests.memory]
captures:
  - 'failed quota: (?<quota>[\w.-]+)'
  - 'pods "(?<refusedPod>[\w.-]+)" is forbidden'
breaks: [pod-creation]
title:
  en: A quota demands requests or limits that a pod does not set
  zh: 配额要求设置 requests 或 limits，而 Pod 未设置
cause:
  en: >-
    The ResourceQuota {{quota|of the namespace}} counts CPU or memory, so every container must state them, init
    containers and injected sidecars too. The quota is not used up, and raising it changes nothing.
  zh: 命名空间的 ResourceQuota {{quota|配额}} 对 CPU 或内存做了限制，因此每个容器（包括 init 容器和注入的 sidecar）都必须声明相应的值。配额并未用尽，调大它没有作用。
checks:
  - text:
      en: See which resources the quota counts, and whether a LimitRange supplies defaults.
      zh: 查看配额限制了哪些资源，以及是否有 LimitRange 提供默认值。
    command: kubectl -n {{namespace}} describe resourcequota,limitrange
fixes:
  - text:
      en: Set them on each container that lacks them. A memory limit below its real use gets it killed.
      zh: 为缺少这些值的容器逐个补上。内存限制低于实际用量会导致容器被终止。
  - use: edit-workload
  - text:
      en: >-
        Or add a LimitRange with default and defaultRequest, which also covers containers that you do not control. In
        KubeSphere, that is the project's default container quota.
      zh: 或者添加带有 default 和 defaultRequest 的 LimitRange，它对无法直接修改的容器同样有效。在 KubeSphere 中，这就是项目的“默认容器配额”。
examples:
  fires:
    - |
      Warning  FailedCreate  9s (x6 over 1m)  replicaset-controller  Error creating: pods "ledger-6b7c9d5f4-q2x8z" is forbidden: failed quota: team: must specify limits.cpu for: ledger; limits.memory for: ledger
  quiet:
    - |
      Error creating: pods "ledger-6b7c9d5f4-q2x8z" is forbidden: exceeded quota: team, requested: pods=1, used: pods=10, limited: pods=10
