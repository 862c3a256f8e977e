id: controlplane.endpoint-name-unresolved
severity: critical
scope: host
match:
  - all: ["lookup lb.kubesphere.local"]
    confidence: confirmed
  - any: ["Unable to connect to the server", "get current server API group list", "Kubernetes cluster unreachable"]
    all: ["dial tcp: lookup"]
    none: ["kubernetes.default"]
    confidence: confirmed
  - all: ["dial tcp: lookup"]
    pattern: 'https://[\w.-]+:\d?[68]443/(?:api|healthz|livez|version)'
    none: ["kubernetes.default", ".svc", "webhook"]
  - any:
      [
        "Could not resolve host: lb.kubesphere.local",
        "lb.kubesphere.local: Name or service not known",
        "lb.kubesphere.local: 未知的名称或服务",
      ]
    all: ["lb.kubesphere.local"]
    confidence: confirmed
captures:
  - 'lookup (?<endpoint>[\w.-]*\w)'
  - '(?<endpoint>lb\.kubesphere\.local)'
breaks: [api, node-api]
explains: [workload.crash-loop]
resolvedBy: [object]
title:
  en: The control-plane endpoint's name does not resolve
  zh: 控制平面入口的域名无法解析
cause:
  en: >-
    {{host|The client}} cannot resolve {{endpoint|the name in its kubeconfig}}, so it never tries the API server, which may be fine.
    Such a name is normally only in the nodes' /etc/hosts: other machines and pods lack it, and cloud-init may rewrite that file at boot.
  zh: "{{host|客户端}} 无法解析 {{endpoint|kubeconfig 中的域名}}，请求根本没有发往 API Server，后者可能一切正常。这类域名通常只写在节点的 /etc/hosts 中：其他机器和 Pod 里没有，cloud-init 也可能在开机时覆盖该文件。"
checks:
  - text: { en: Compare the answer here with that on a working node., zh: 对比本机与正常节点上的解析结果。 }
    command: getent hosts {{endpoint}}; grep -rs manage_etc_hosts /etc/cloud
    host: "{{host}}"
fixes:
  - text:
      en: Add the name with the virtual IP or balancer's address (a lone master's own). Turn off cloud-init's manage_etc_hosts if it is on.
      zh: 添加 hosts 记录，地址填虚拟 IP 或负载均衡器地址（单 master 则填其自身地址）。若启用了 cloud-init 的 manage_etc_hosts，请关闭。
    command: printf '\n%s %s\n' {{endpointAddress}} {{endpoint}} >> /etc/hosts
    host: "{{host}}"
  - text:
      en: If the client is a pod, such as a pipeline or a host cluster, put https://kubernetes.default.svc or an IP address in its kubeconfig instead.
      zh: 若客户端是 Pod（如流水线或主集群），请把其 kubeconfig 中的地址改为 https://kubernetes.default.svc 或 IP 地址。
examples:
  fires:
    - "Unable to connect to the server: dial tcp: lookup lb.kubesphere.local on 172.20.0.2:53: no such host"
    - 'E0506 11:12:46.100200    2210 kubelet_node_status.go:92] "Unable to register node with API server" err="Post \"https://api.plant.example:6443/api/v1/nodes\": dial tcp: lookup api.plant.example: Temporary failure in name resolution"'
  quiet:
    - 'Error response from daemon: Get "https://registry.plant.example/v2/": dial tcp: lookup registry.plant.example: no such host'
