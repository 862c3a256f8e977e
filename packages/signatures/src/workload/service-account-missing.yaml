id: workload.service-account-missing
severity: critical
scope: object
match:
  - all: [error looking up service account, not found]
    confidence: confirmed
  - all: [retry after the service account is created]
    confidence: confirmed
  # The end of the message alone; kubectl says "serviceaccounts".
  - all: [serviceaccount, not found]
    carriers: [event, status, text]
    pattern: 'serviceaccount \W*[\w.-]+\W* not found'
  # The account was deleted under a pod that exists.
  - all: ["failed to fetch token: serviceaccounts", not found]
    carriers: [event, text]
captures:
  - 'service account (?<namespace>[\w-]+)/(?<account>[\w.-]*\w)'
  - 'serviceaccounts? \W+(?<account>[\w.-]+)\W* not found'
breaks: [pod-creation, pod-start]
endedBy:
  - all: [SuccessfulCreate]
    none: [create Claim]
title:
  en: A pod's ServiceAccount does not exist
  zh: Pod 使用的 ServiceAccount 不存在
cause:
  en: >-
    The API server refuses the pods because the namespace {{namespace|of their workload}} has no ServiceAccount
    {{account|of the name that they use}}. Although the message says "forbidden", no RBAC right is missing.
  zh: "{{namespace|所在命名空间}} 中没有 Pod 指定的 ServiceAccount {{account|账号}}，API Server 因此拒绝创建 Pod。报错中虽有“forbidden”，但并不是缺少 RBAC 权限。"
checks:
  - text:
      en: List the accounts. If even "default" is absent, kube-controller-manager is not working.
      zh: 列出现有的账号。如果连 default 都没有，说明 kube-controller-manager 工作不正常。
    command: kubectl -n {{namespace}} get serviceaccounts
fixes:
  - text:
      en: If {{meant}} was meant, name that account in the workload, which replaces its pods.
      zh: 如果本意是 {{meant}}，请在工作负载中改用该账号（Pod 会因此重建）。
    command: kubectl -n {{namespace}} set serviceaccount {{workload}} {{meant}}
    needs: [meant]
    when: { workload: [deployment/*, statefulset/*, daemonset/*] }
    risk: disrupts
  - text:
      en: >-
        Apply the application's RBAC manifests, which bring the account with its bindings. If the bindings still
        exist, creating the account is enough.
      zh: 应用该程序的 RBAC 清单，其中包含账号及其绑定。如果绑定还在，只需创建账号。
    command: kubectl -n {{namespace}} create serviceaccount {{account}}
  - text:
      en: Restart the rollout, so as not to wait for the controller's next retry.
      zh: 执行 rollout restart，免去等待控制器的下一次重试。
    command: kubectl -n {{namespace}} get serviceaccount {{account}} && kubectl -n {{namespace}} rollout restart {{workload}}
    when: { workload: [deployment/*, statefulset/*, daemonset/*] }
    risk: disrupts
examples:
  fires:
    - |
      Warning  FailedCreate  9s (x12 over 3m)  replicaset-controller  Error creating: pods "ledger-6b7c9d5f4-" is forbidden: error looking up service account books/ledger: serviceaccount "ledger" not found
    - |
      Error creating: pods "ledger-" is forbidden: service account books/ledger was not found, retry after the service account is created
  quiet:
    - |
      Error from server (NotFound): serviceaccounts "ledger" not found
