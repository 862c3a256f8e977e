id: workload.quota-exceeded
severity: critical
scope: object
match:
  - all: ["exceeded quota:"]
    confidence: confirmed
captures:
  - 'exceeded quota: (?<quota>[\w.-]+)'
  - 'requested: (?<requested>\S+?),? used: (?<used>\S+?),? limited: (?<limited>[\w./=,-]*\w)'
breaks: [pod-creation]
explains: [storage.claim-not-found]
title:
  en: A namespace's quota is used up
  zh: 命名空间的配额已用尽
cause:
  en: >-
    The API server refuses to create what would take the namespace past the ResourceQuota {{quota|that applies to it}}.
    Free room on the nodes does not help.
  zh: 凡是会使命名空间超出 ResourceQuota {{quota|限额}} 的对象，API Server 都拒绝创建。节点有再多空闲资源也没有用。
checks:
  - text:
      en: >-
        Compare Used with Hard. A rolling update needs room for the old and the new pod together. In KubeSphere, the
        workspace may have a quota too.
      zh: 对比 Used 和 Hard。滚动更新需要同时容纳新旧两个 Pod。在 KubeSphere 中，企业空间也可能设有配额。
    command: kubectl -n {{namespace}} describe resourcequota
fixes:
  - text:
      en: If the namespace may have that much, raise {{resource}} to {{enough}}, which admits what is missing now.
      zh: 如果允许该命名空间使用这么多资源，请把 {{resource}} 调到 {{enough}}，这足以容纳目前缺少的对象。
    command: kubectl -n {{namespace}} patch resourcequota {{quota}} --type=merge -p '{"spec":{"hard":{"{{resource}}":"{{enough}}"}}}'
    needs: [resource, enough]
  - text:
      en: A quota of {{limits}} admits what is missing now.
      zh: 配额达到 {{limits}} 即可容纳目前缺少的对象。
    needs: [limits]
    unless: { enough: "*" }
  - text:
      en: Once the quota has room, apply the manifest of {{missing}} again. Nothing retries that by itself.
      zh: 配额有余量后，请重新 apply {{missing}} 的清单；它不会被自动重试。
    needs: [missing]
  - text:
      en: Raise the quota, or lower the requests, limits or replicas.
      zh: 调大配额，或降低 requests、limits 或副本数。
    unless: { enough: "*" }
  - use: edit-object
    command: kubectl -n {{namespace}} edit resourcequota {{quota}}
    unless: { enough: "*" }
  - text:
      en: A controller can take up to 17 minutes to try again. A new annotation on the workload makes it try now, and restarts nothing.
      zh: 控制器最多可能在 17 分钟后才重试。给工作负载加一个新注解可让它立即重试，且不会重启任何 Pod。
    command: kubectl -n {{namespace}} annotate --overwrite {{workload}} retried-at=$(date +%s)
    needs: [workload]
    unless: { missing: "*" }
examples:
  fires:
    - |
      Warning  FailedCreate  9s (x6 over 1m)  replicaset-controller  Error creating: pods "ledger-6b7c9d5f4-q2x8z" is forbidden: exceeded quota: team, requested: limits.cpu=2, used: limits.cpu=7, limited: limits.cpu=8
  quiet:
    - |
      Error creating: pods "ledger-6b7c9d5f4-q2x8z" is forbidden: failed quota: team: must specify limits.cpu
