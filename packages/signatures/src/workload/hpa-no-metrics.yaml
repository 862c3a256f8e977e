id: workload.hpa-no-metrics
severity: warning
scope: object
match:
  - any:
      - unable to fetch metrics from resource metrics API
      - no metrics returned from resource metrics API
      - no metrics returned from heapster
      - failed to get pod resource metrics
      - unable to get metrics for resource
    # New pods have no metrics for a minute; the condition shows when they have come.
    without: { all: [able to successfully calculate a replica count] }
  - any: [did not receive metrics for any ready pods, did not receive metrics for targeted pods]
    without: { all: [able to successfully calculate a replica count] }
    atLeast: 10
    confidence: possible
  - kind: HorizontalPodAutoscaler
    fields:
      printed.columns.TARGETS: { contains: <unknown> }
      printed.columns.REPLICAS: { atLeast: 1 }
    lasting: 5m
    confidence: possible
endedBy:
  - all: [SuccessfulRescale, resource utilization]
title:
  en: An autoscaler gets no metrics
  zh: 自动伸缩器获取不到指标
cause:
  en: >-
    The resource metrics API gives the autoscaler no data, so it leaves the replica count as it is. metrics-server is
    not installed, or cannot scrape the kubelets.
  zh: 资源指标 API 没有向 HPA 返回数据，副本数因此不会变化。可能是未安装 metrics-server，或它无法从 kubelet 采集数据。
checks:
  - text:
      en: NotFound means that metrics-server is not installed.
      zh: 返回 NotFound 说明未安装 metrics-server。
    command: kubectl get apiservice v1beta1.metrics.k8s.io
  - text:
      en: If it is, its log says why scraping fails.
      zh: 如果已安装，其日志会说明采集失败的原因。
    command: kubectl -n kube-system logs deployment/metrics-server --tail=30
fixes:
  - text:
      en: >-
        Install metrics-server from your private registry; in KubeSphere 3, set metrics_server.enabled in the
        ClusterConfiguration.
      zh: 从私有仓库安装 metrics-server；KubeSphere 3 可在 ClusterConfiguration 中开启 metrics_server.enabled。
  - text:
      en: >-
        If it cannot resolve node names, pass --kubelet-preferred-address-types=InternalIP. If it rejects the
        kubelets' certificates, have the cluster's CA sign them, or accept the risk of --kubelet-insecure-tls.
      zh: 如果它解析不了节点名，请加上 --kubelet-preferred-address-types=InternalIP。如果它不信任 kubelet 的证书，请改用集群 CA 签发，或在接受风险的前提下使用 --kubelet-insecure-tls。
examples:
  fires:
    - |
      Warning  FailedGetResourceMetric  10s (x20 over 5m)  horizontal-pod-autoscaler  unable to get metrics for resource cpu: unable to fetch metrics from resource metrics API: the server could not find the requested resource (get pods.metrics.k8s.io)
    - |
      the HPA was unable to compute the replica count: failed to get memory utilization: no metrics returned from resource metrics API
  quiet:
    - |
      Warning  FailedGetResourceMetric  40s (x2 over 55s)  horizontal-pod-autoscaler  failed to get cpu utilization: did not receive metrics for any ready pods
