id: network.no-default-route
severity: critical
scope: host
match:
  - any: [unable to select an IP from default routes, no default routes found in, Unable to find default route]
    # kubeadm and the kubelet also say this where they have an address anyway, and go on.
    none: [WARNING, could not obtain a bind address, "[reset]", Failed to set some node status fields]
    levels: [error, fatal]
    confidence: confirmed
  - all: ["0.0.0.0", as the bind address for the API Server]
  - # The kernel looks for a route to a Service's address before kube-proxy's rules can translate it.
    any: [".0.1:443: connect: network is unreachable", ".0.1:443: getsockopt: network is unreachable"]
    none: [failed to do request, Error response from daemon]
    pattern: 'dial tcp (?:10|172|24[01])\.\d+\.0\.1:443'
breaks: [kubelet, pod-start, pod-network]
explains:
  - network.service-vip-unreachable
  - network.flannel-subnet-missing
  - network.calico-node-down
  - network.cni-not-initialized
  - network.cni-pod-down
  - controlplane.unit-failed
  - workload.crash-loop
endedBy:
  - any: [control-plane has initialized successfully, This node has joined the cluster]
window: 5m
title:
  en: A node has no default route
  zh: 节点没有默认路由
cause:
  en: Kubernetes and its network add-ons choose the node's address by the default route, and Service addresses need some route too. {{host|The node}} has none, as is common where an offline network has no gateway.
  zh: Kubernetes 和网络插件根据默认路由选择节点地址，访问 Service 地址也需要有路由可用。{{host|该节点}} 没有默认路由，这在没有网关的离线网络中很常见。
checks:
  - text:
      en: This prints nothing if there is none.
      zh: 没有默认路由时，该命令没有输出。
    command: ip route show default
    host: "{{host}}"
fixes:
  - text:
      en: Add one over the card that the nodes share, and save it in the network configuration. The gateway can be an unused address of that subnet; it need not lead anywhere.
      zh: 在节点互通的网卡上添加默认路由，并写入网络配置。网关可以是该网段内未使用的地址，不必真的能通往外网。
    command: ip route add default via "${GATEWAY:?}" dev "${INTERFACE:?}" metric 1000
    host: "{{host}}"
examples:
  fires:
    - "E0304 09:00:01.000000 1 main.go:260] Failed to find any valid interface to use: failed to get default interface: Unable to find default route"
    - time="2025-03-04T09:00:01Z" level=fatal msg="unable to select an IP from default routes."
    - no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"
    - cannot use "0.0.0.0" as the bind address for the API Server
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): error getting ClusterInformation: Get "https://10.233.0.1:443/apis/crd.projectcalico.org/v1/clusterinformations/default": dial tcp 10.233.0.1:443: connect: network is unreachable'
  quiet:
    - 'W0304 09:00:01.000000 1 common.go:148] WARNING: could not obtain a bind address for the API Server: no default routes found in "/proc/net/route" or "/proc/net/ipv6_route"; using: 0.0.0.0'
    - 'E0304 09:00:01.000000 1 main.go:60] Get "https://10.233.0.1:443/api": dial tcp 10.233.0.1:443: i/o timeout'
