id: controlplane.apiservice-unavailable
severity: warning
scope: object
match:
  - any:
      - "unable to retrieve the complete list of server APIs"
      - "get resource list for"
      - "failed to discover some groups"
      - "Discovery failed for some groups"
    pattern: "currently unable to handle the request|stale GroupVersion discovery|service unavailable"
    confidence: confirmed
    relayed: true
  - all: ["the server is currently unable to handle the request", "metrics.k8s.io"]
    confidence: confirmed
    relayed: true
  - any:
      [
        "False (MissingEndpoints)",
        "False (FailedDiscoveryCheck)",
        "False (ServiceNotFound)",
        "False (EndpointsNotFound)",
      ]
    confidence: confirmed
    relayed: true
  - all: ["failing or missing response from"]
    lasting: 2m
    relayed: true
  - all: ["loading OpenAPI spec for", "503"]
    lasting: 2m
    relayed: true
  - kind: APIService
    fields:
      status.conditions.*.reason: [MissingEndpoints, FailedDiscoveryCheck, ServiceNotFound, EndpointsNotFound]
    confidence: confirmed
    lasting: 2m
  - all: ["k8s.io failed with"]
    pattern: "refused|no route|timeout|deadline exceeded|service unavailable|bad status"
    lasting: 2m
    relayed: true
  - all: ["endpoints for service/", "have no addresses"]
    lasting: 2m
    relayed: true
captures:
  - '(?<group>[a-z][a-z0-9-]*(?:\.[a-z0-9-]+)+)/(?<version>v\d\w*)\W{1,3}(?:the server is|stale)'
  - '\b(?<version>v\d\w*)\.(?<group>[a-z][a-z0-9.-]+\.[a-z]+)'
  - 'get (?:nodes|pods)\.(?<group>metrics\.k8s\.io)'
needs: [pod-network]
explains:
  [workload.hpa-no-metrics, workload.metrics-api-missing, workload.stuck-terminating, kubesphere.installer-task-failed]
window: 3m
title:
  en: An aggregated API is unavailable
  zh: 聚合 API 不可用
cause:
  en: >-
    The API server hands {{group|one API group}} to a Service that does not answer. The core API works, but whatever lists all APIs fails or
    hangs: Helm, namespace deletion, some controllers. For metrics, `kubectl top` and autoscaling stop too.
  zh: API Server 将 {{group|某个 API 组}} 转发给一个没有响应的 Service。核心 API 正常，但需要枚举全部 API 的操作（Helm、删除命名空间、部分控制器）会失败或卡住；若是 metrics API，`kubectl top` 和自动伸缩也会失效。
checks:
  - text:
      en: Find its Service. MissingEndpoints means that the pod is not ready; FailedDiscoveryCheck, that the masters cannot reach it.
      zh: 找到对应的 Service。MissingEndpoints 表示 Pod 未就绪；FailedDiscoveryCheck 表示 master 访问不到它。
    command: kubectl get apiservices | grep -v True
fixes:
  - text:
      en: Repair that Service's pod, or the path from the masters to the pod network. metrics-server often needs --kubelet-insecure-tls.
      zh: 修复该 Service 的 Pod，或打通 master 到 Pod 网络的路径。metrics-server 通常还需要 --kubelet-insecure-tls。
  - text:
      en: If the add-on has been uninstalled, save its leftover APIService and delete it. The command does nothing while its Service exists.
      zh: 若该组件已卸载，备份并删除残留的 APIService。若对应的 Service 仍存在，此命令不会生效。
    command: >-
      kubectl get apiservice {{version}}.{{group}} | grep ServiceNotFound
      && kubectl get apiservice {{version}}.{{group}} -o yaml > {{version}}.{{group}}.yaml && kubectl delete apiservice {{version}}.{{group}}
    risk: disrupts
    needs: [version, group]
  - text:
      en: If the add-on has been uninstalled, save its leftover APIService and delete it. The command does nothing while its Service exists.
      zh: 若该组件已卸载，备份并删除残留的 APIService。若对应的 Service 仍存在，此命令不会生效。
    command: name=$(kubectl get apiservices | awk -v g={{group}} '/ServiceNotFound/ && substr($1, index($1, ".") + 1) == g {print $1}') && kubectl get apiservice "$name" -o yaml > "$name.yaml" && kubectl delete apiservice "$name"
    unless: { version: "*" }
    risk: disrupts
examples:
  fires:
    - "Error from server (ServiceUnavailable): the server is currently unable to handle the request (get nodes.metrics.k8s.io)"
    - "error: unable to retrieve the complete list of server APIs: custom.metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
    - "E0506 11:12:46.100200    4410 memcache.go:287] couldn't get resource list for metrics.k8s.io/v1beta1: the server is currently unable to handle the request"
    - |
      NAME                     SERVICE                      AVAILABLE                  AGE
      v1.apps                  Local                        True                       40d
      v1beta1.metrics.k8s.io   kube-system/metrics-server   False (MissingEndpoints)   40d
  quiet:
    - "Error from server (NotFound): the server could not find the requested resource (get services http:heapster:)"
