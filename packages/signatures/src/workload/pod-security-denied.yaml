id: workload.pod-security-denied
severity: critical
scope: object
match:
  - any:
      - violates PodSecurity
      - unable to validate against any pod security policy
      - "PodSecurityPolicy: unable to admit pod"
      - no providers available to validate pod request
      - unable to validate against any security context constraint
    confidence: confirmed
captures:
  - 'violates PodSecurity \W*(?<level>baseline|restricted)'
breaks: [pod-creation]
explains: [storage.provisioning-failed, storage.helper-pod-stuck]
title:
  en: Pod security rules refuse a pod
  zh: Pod 被安全策略拒绝
cause:
  en: >-
    The API server will not create the pod, because its security settings go beyond {{level|what is allowed}} in
    {{namespace|its namespace}}. The message lists each offending field; an empty list means that its ServiceAccount
    may use no PodSecurityPolicy at all.
  zh: Pod 的安全设置超出了 {{namespace|所在命名空间}} 允许的 {{level|安全}} 级别，API Server 拒绝创建它。报错中列出了每个违规字段；如果列表为空，说明其 ServiceAccount 无权使用任何 PodSecurityPolicy。
checks:
  - text:
      en: See which level the namespace enforces. Before 1.25, also run kubectl get psp.
      zh: 查看命名空间强制的安全级别。1.25 之前的版本还应执行 `kubectl get psp`。
    command: kubectl get namespace {{namespace}} --show-labels
fixes:
  - text:
      en: >-
        Change the listed fields in {{workload|the workload}}. With PodSecurityPolicy, grant its ServiceAccount the
        verb "use" on a policy that fits.
      zh: 修改 {{workload|工作负载}} 中被列出的字段。使用 PodSecurityPolicy 时，为其 ServiceAccount 授予合适策略的 use 权限。
  - text:
      en: >-
        Network, storage and monitoring agents do need the host. Only in a namespace kept for them, lift the rule;
        whoever can create pods there can then take over a node.
      zh: 网络、存储和监控代理确实需要访问宿主机。仅在它们专用的命名空间中放开限制；此后能在其中创建 Pod 的人都可以接管节点。
    command: kubectl label namespace "${AGENT_NAMESPACE:?}" pod-security.kubernetes.io/enforce=privileged --overwrite
    needs: [level]
examples:
  fires:
    - |
      Warning  FailedCreate  9s (x6 over 1m)  daemonset-controller  Error creating: pods "agent-x7k2p" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volume "logs")
    - |
      Error creating: pods "agent-" is forbidden: unable to validate against any pod security policy: []
    - |
      Error creating: pods "agent-" is forbidden: PodSecurityPolicy: unable to admit pod: []
  quiet:
    - |
      Warning: would violate PodSecurity "restricted:latest": allowPrivilegeEscalation != false
