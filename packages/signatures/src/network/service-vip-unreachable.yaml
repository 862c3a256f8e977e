id: network.service-vip-unreachable
severity: critical
scope: host
match:
  - # The kubernetes Service has the first address of a private range. A refusal there means that no API server is up.
    any:
      - ".1:443: i/o timeout"
      - ".1:443: connect: no route to host"
      - ".1:443: connect: network is unreachable"
      - ".1:443: connect: connection timed out"
      - ".1:443: getsockopt: connection timed out"
      - ".1:443: getsockopt: no route to host"
      - ".1:443: getsockopt: network is unreachable"
    none:
      &otherServices [
        failing or missing response,
        no response from,
        failed calling webhook,
        failed to do request,
        Error response from daemon,
      ]
    pattern: 'dial tcp (?<address>(?:10|172|192\.168|100|169\.169|11|24[0-4])(?:\.\d+){1,2}\.1):443'
  - any: [".1:443/api", ".1:443/version", ".1]:443/api"]
    none: *otherServices
    pattern: 'https://\[?(?<address>(?:10|172)\.\d+\.\d+\.1)\]?:443/\S* (?:context deadline exceeded|net/http: request canceled while waiting for connection|dial tcp \S+ i/o timeout)'
    confidence: possible
  - any: [".0.1 port 443", ".0.1:443; "]
    pattern: 'connect to (?<address>(?:10|240)\.\d+\.0\.1)(?: port |:)443.*(?:timed out|no route to host|超时)'
needs: [node-api]
breaks: [pod-start, container, pod-network, provisioning]
explains:
  - network.flannel-subnet-missing
  - network.cni-not-initialized
  - network.calico-node-down
  - network.calico-bgp-down
  - dns.cluster-dns-unreachable
  - dns.upstream-unreachable
  - kubesphere.user-webhook-failing
  - node.not-ready
window: 5m
title:
  en: Pods cannot reach the API server through its Service address
  zh: Pod 无法通过 Service 地址访问 API Server
cause:
  en: Connections to {{address|the kubernetes Service}} on port 443 time out or find no route on {{host|the node}}. That address exists only as kube-proxy's rules. So kube-proxy is not working there, a firewall drops forwarded traffic, or the pod or Service range overlaps the hosts' network.
  zh: 在 {{host|该节点}} 上访问 {{address|kubernetes Service}} 的 443 端口超时或没有路由。这个地址只存在于 kube-proxy 的转发规则中，因此可能是 kube-proxy 工作异常、防火墙丢弃了转发流量，或 Pod、Service 网段与主机网络重叠。
checks:
  - text:
      en: See that kube-proxy runs on the node, and that the endpoints are addresses at which nodes can reach the masters.
      zh: 确认该节点的 kube-proxy 在运行，且 endpoints 中是节点能访问到的 master 节点地址。
    command: kubectl -n kube-system get pods -l k8s-app=kube-proxy -o wide; kubectl -n default get endpoints kubernetes
  - text:
      en: Try it from the node. If that works, the fault is in forwarding from pods; if not, in kube-proxy or the path to port 6443. The node needs a default route, even offline.
      zh: 在节点上直接访问。能通，说明问题在 Pod 流量的转发；不通，则是 kube-proxy 或到 6443 端口的链路有问题。即使是离线环境，节点也需要默认路由。
    command: curl -k -m 5 https://{{address}}/healthz; ip route; sysctl net.ipv4.ip_forward
    host: "{{host}}"
  - text:
      en: Read the node's firewall rules, if it runs one.
      zh: 如果节点开启了防火墙，查看其规则。
    command: "{{>firewall-rules}}"
    host: "{{host}}"
fixes:
  - text:
      en: If the firewall runs, trust the pod range, and open port 6443 on the masters. "No route to host" is typically its reject rule.
      zh: 如果开启了防火墙，请信任 Pod 网段，并在 master 上放行 6443 端口。“No route to host”通常就是它的拒绝规则造成的。
    command: firewall-cmd --zone=trusted --add-source={{podCidr}} && firewall-cmd --permanent --zone=trusted --add-source={{podCidr}}
    host: "{{host}}"
    site: { os: [rhel, suse] }
  - text:
      en: If the firewall runs, trust the pod range, and open port 6443 on the masters. "No route to host" is typically its reject rule.
      zh: 如果开启了防火墙，请信任 Pod 网段，并在 master 上放行 6443 端口。“No route to host”通常就是它的拒绝规则造成的。
    command: ufw allow from {{podCidr}} && ufw route allow from {{podCidr}}
    host: "{{host}}"
    site: { os: debian }
  - use: recreate-kube-proxy
examples:
  fires:
    - 'E0304 09:00:01.000000 1 reflector.go:138] Failed to watch *v1.Service: failed to list *v1.Service: Get "https://10.96.0.1:443/api/v1/services?limit=500": dial tcp 10.96.0.1:443: i/o timeout'
    - "E0304 09:00:01.000000 1 main.go:234] Failed to create SubnetManager: Get https://10.233.0.1:443/api/v1/namespaces/kube-system/pods/kube-flannel-q7x2m: dial tcp 10.233.0.1:443: connect: no route to host"
  quiet:
    - 'E0304 09:00:01.000000 1 reflector.go:138] Failed to watch *v1.Service: Get "https://10.96.0.1:443/api/v1/services": dial tcp 10.96.0.1:443: connect: connection refused'
    - 'E0304 09:00:01.000000 1 sync.go:40] Get "https://203.0.113.1:443/feed": dial tcp 203.0.113.1:443: i/o timeout'
    - 'E0304 09:00:01.000000 1 available_controller.go:460] v1beta1.metrics.k8s.io failed with: failing or missing response from https://10.96.1.1:443/apis/metrics.k8s.io/v1beta1: Get "https://10.96.1.1:443/apis/metrics.k8s.io/v1beta1": context deadline exceeded'
