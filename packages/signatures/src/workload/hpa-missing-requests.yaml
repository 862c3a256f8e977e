id: workload.hpa-missing-requests
severity: warning
scope: object
match:
  - any: [missing request for cpu, missing request for memory, missing pod-level request for]
    confidence: confirmed
captures:
  - "missing request for (?<resource>cpu|memory)"
  - '(?:in|on) container (?<container>[\w-]+)'
explains: [workload.hpa-no-metrics]
title:
  en: An autoscaler's target has no resource request
  zh: 自动伸缩的目标容器没有设置资源请求
cause:
  en: >-
    Utilization is a share of the request, and {{container|a container}} of the target requests no
    {{resource|such resource}}. Metrics work, but the autoscaler cannot scale. Every container counts, injected
    sidecars too.
  zh: 利用率是相对于请求量计算的，而目标中的 {{container|某个容器}} 没有设置 {{resource|相应资源}} 的请求。指标本身正常，但 HPA 无法伸缩。每个容器都必须设置，包括自动注入的 sidecar。
checks:
  - text:
      en: List the requests of each pod. Pods of other workloads that the selector also matches count as well.
      zh: 列出各 Pod 的资源请求。被同一选择器匹配到的其他工作负载的 Pod 也会计入。
    command: kubectl -n {{namespace}} get pods -o 'custom-columns=POD:.metadata.name,CONTAINERS:.spec.containers[*].name,REQUESTS:.spec.containers[*].resources.requests'
fixes:
  - text:
      en: >-
        Give every container a request, which restarts the pods; or make the target an averageValue, which needs none.
      zh: 为每个容器设置资源请求（Pod 会因此重建），或把目标改为不依赖请求量的 averageValue。
examples:
  fires:
    - |
      Warning  FailedGetResourceMetric  10s (x20 over 5m)  horizontal-pod-autoscaler  failed to get cpu utilization: missing request for cpu in container proxy of Pod ledger-6b7c9d5f4-q2x8z
    - |
      the HPA was unable to compute the replica count: missing pod-level request for cpu in Pod ledger-0
  quiet:
    - |
      Warning  FailedGetResourceMetric  10s (x20 over 5m)  horizontal-pod-autoscaler  unable to get metrics for resource cpu: no metrics returned from resource metrics API
