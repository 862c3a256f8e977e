id: network.calico-bgp-down
severity: critical
scope: cluster
match:
  - all: [BGP not established with]
    lasting: 30s
    confidence: confirmed
  - all: [node-to-node mesh]
    pattern: 'mesh\s*\|\s*start\s*\|'
  - # Every calico-node fails a probe or two this way while BIRD starts.
    all: [BIRD is not ready]
    none: [BGP not established]
    atLeast: 6
    lasting: 2m
    confidence: possible
captures:
  - 'not established with (?<peer>[\d.]+\d)'
  - '(?<peer>[\d.]+\d)\s*\|\s*node-to-node mesh'
breaks: [pod-network]
explains:
  - dns.cluster-dns-unreachable
  - kubesphere.user-webhook-failing
  - kubesphere.console-cannot-reach-apiserver
  - kubesphere.redis-unavailable
  - kubesphere.installer-task-failed
  - workload.readiness-probe-failing
  - workload.unavailable
  - workload.liveness-probe-failing
title:
  en: Calico cannot establish BGP between nodes
  zh: Calico 节点之间无法建立 BGP 连接
cause:
  en: calico-node has no BGP session with {{peer|its peers}}, so routes to the pods there are missing. Usually Calico picked the address of the wrong interface on one node (a Docker bridge, a second card, a VIP), or TCP port 179 is blocked, or that node is down.
  zh: calico-node 与 {{peer|对端节点}} 没有建立 BGP 会话，因此缺少通往对端 Pod 的路由。通常是 Calico 在某个节点上选错了网卡（Docker 网桥、第二块网卡或 VIP），或 TCP 179 端口被拦截，也可能是对端节点已宕机。
checks:
  - text:
      en: Compare the address that Calico chose on each node with the node's own.
      zh: 对比 Calico 在各节点上选用的地址与节点的实际地址。
    command: kubectl get nodes -o 'custom-columns=NODE:.metadata.name,ADDRESS:.status.addresses[0].address,CALICO:.metadata.annotations.projectcalico\.org/IPv4Address'
  - text:
      en: Try the peer's BGP port.
      zh: 测试对端的 BGP 端口。
    command: timeout 3 bash -c '</dev/tcp/{{peer}}/179' && echo open
    host: "{{host}}"
fixes:
  - text:
      en: If the port is closed, allow it between all nodes, in security groups too. IPIP mode also needs IP protocol 4.
      zh: 如果端口不通，请在所有节点之间放行（包括安全组）。IPIP 模式还需要放行 4 号 IP 协议。
    command: "{{>open-port 179 tcp}}"
  - text:
      en: If an address is wrong, name the right interface, by a pattern that fits every node. This restarts calico-node everywhere, and it does not start where nothing fits. With the Tigera operator, set nodeAddressAutodetectionV4 in the Installation instead.
      zh: 如果地址不对，请指定正确的网卡，所用的正则必须适用于每个节点。所有 calico-node 会随之重启，匹配不到网卡的节点上它将无法启动。使用 Tigera Operator 时，请改为设置 Installation 中的 nodeAddressAutodetectionV4。
    command: kubectl -n kube-system get daemonset calico-node -o yaml >> calico-node.old.yaml && kubectl -n kube-system set env daemonset/calico-node IP_AUTODETECTION_METHOD=interface="${INTERFACE:?}"
    risk: disrupts
examples:
  fires:
    - "Warning  Unhealthy  4s (x31 over 5m)  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.8.0.12,10.8.0.13"
    - "| 10.8.0.12    | node-to-node mesh | start | 09:00:01 | Passive     |"
  quiet:
    - "Warning  Unhealthy  9s  kubelet  Readiness probe failed: calico/node is not ready: BIRD is not ready: Error querying BIRD: unable to connect to BIRDv4 socket: dial unix /var/run/calico/bird.ctl: connect: connection refused"
    - "| 10.8.0.12    | node-to-node mesh | up    | 09:00:01 | Established |"
