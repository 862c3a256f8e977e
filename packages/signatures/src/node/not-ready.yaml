id: node.not-ready
severity: critical
scope: host
symptomOnly: true
match:
  - all: ["KubeletNotReady"]
    carriers: [status]
    confidence: possible
  - any: ["taint {node.kubernetes.io/not-ready", "node(s) were not ready"]
    relayed: true
    lasting: 2m
    confidence: possible
needs: [node-api, kubelet, node]
breaks: [pod-start]
explains: [scheduling.untolerated-taint, workload.stuck-terminating]
title:
  en: Nodes are not ready
  zh: 节点未就绪
cause:
  en: "{{host|Each of these nodes}} takes no new pods, and its pods are evicted after five minutes. Its Ready condition says why."
  zh: "{{host|这些节点}} 不再接收新的 Pod，其上的 Pod 将在五分钟后被驱逐。原因要看节点的 Ready 状况。"
checks:
  - text:
      en: Ready=False comes with the kubelet's own reason; Ready=Unknown means that the kubelet is not heard from.
      zh: Ready 为 False 时会附带 kubelet 给出的原因；为 Unknown 则表示收不到 kubelet 的心跳。
    command: kubectl describe node {{host|}} | grep -E '^Name:|^  (Ready|[A-Za-z]+Pressure|NetworkUnavailable) '
  - text:
      en: Read the end of the kubelet's log.
      zh: 查看 kubelet 最近的日志。
    command: "{{>kubelet-log 200}}"
    host: "{{host}}"
fixes:
  - text:
      en: Run the collector on that node and analyze both bundles together, before a reboot erases the evidence.
      zh: 先在该节点上运行采集脚本，把两个诊断包放在一起分析；重启主机会丢失现场。
    host: "{{host}}"
examples:
  fires:
    - |
      NAME       STATUS     ROLES    AGE   VERSION
      worker-1   Ready      worker   90d   v1.23.10
      worker-2   NotReady   worker   90d   v1.23.10
  quiet:
    - |
      NAME       STATUS                     ROLES    AGE   VERSION
      worker-1   Ready,SchedulingDisabled   worker   90d   v1.23.10
      worker-2   NotReady                   <none>   21s   v1.23.10
