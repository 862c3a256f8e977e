id: controlplane.lb-no-backend
severity: critical
scope: cluster
match:
  - any: ["has no server available", "0 active and 0 backup servers left"]
    pattern: '(?:backend|proxy|server) \W?(?<backend>[\w.-]*(?:kube|k8s|k3s|rke|api.?server|master|control.?plane|6443)[\w.-]*)'
    none: ["redis", "ingress", "mysql", "console"]
    confidence: confirmed
  - any: ["has no server available", "0 active and 0 backup servers left"]
    none: ["redis", "ingress", "mysql", "console"]
    alongside: { any: ["kube-apiserver", "6443/api", "Unable to connect to the server"] }
  - all: ["no live upstreams"]
    pattern: "kube|k8s|api.?server|:6443"
    none: ["ingress", "request:"]
  - all: ["while connecting to upstream"]
    pattern: 'upstream: \W?[\w.-]+:6443'
    lasting: 30s
    confidence: possible
  # A client cannot see what hung up on it, so these prove nothing.
  - any: ["Unable to connect to the server: EOF", "Unable to connect to the server: unexpected EOF"]
    relayed: true
  - all: ['an error on the server ("") has prevented the request']
    relayed: true
  - any: ["get current server API group list", "Kubernetes cluster unreachable", "error execution phase"]
    pattern: 'https://\S+: (?:unexpected )?EOF'
    relayed: true
  - any: &api-path ["6443/api", "8443/api", "6443/healthz", "6443/version"]
    all: [": EOF"]
    pattern: '443/\S+: EOF'
    carriers: [command, text]
    relayed: true
  - any: *api-path
    all: [": EOF"]
    pattern: '443/\S+: EOF'
    atLeast: 2
    lasting: 30s
    confidence: possible
    relayed: true
  - all: ["Unable to connect to the server", "connection reset by peer"]
    confidence: possible
    relayed: true
subject: { kind: Cluster, name: cluster }
needs: [etcd-member]
breaks: [api, node-api]
resolvedBy: [api]
endedBy:
  - all: ["is UP, reason"]
    pattern: 'Server (?<backend>[\w.-]+)/'
title:
  en: The API load balancer has no working backend
  zh: API 负载均衡器没有可用的后端
cause:
  en: >-
    The control-plane endpoint takes connections and drops them, as a balancer does when it reaches no API server. Either it
    lists too few masters, or the API servers that it lists do not serve. Running pods carry on, but nothing is scheduled or moved.
  zh: 控制平面入口接受连接后随即断开，这是负载均衡器连不上任何 API Server 时的表现：要么后端列表不全，要么所列的 API Server 都未提供服务。已运行的 Pod 不受影响，但无法再调度或迁移。
checks:
  - text:
      en: "The balancer's backend list: on each balancer host, every master should have a server line with `check`."
      zh: 检查后端列表：在每台负载均衡主机上，每个 master 都应有一行带 `check` 的 server 配置。
    command: grep -E '^\s*(frontend|backend|listen|bind|server)' /etc/haproxy/haproxy.cfg
  - text:
      en: "The other API servers: on each master that is up, ask its own. If it answers, even with 401, the balancer is at fault."
      zh: 检查其余 API Server：在每台在线的 master 上直接访问本机。只要有响应（即使是 401），问题就在负载均衡器。
    command: curl -ksS -m 5 --noproxy '*' https://127.0.0.1:6443/healthz
  - text:
      en: If it does not answer, see whether it depends on the etcd member of one master.
      zh: 若没有响应，查看它是否只连接了某一台 master 上的 etcd。
    command: "{{>flags-of kube-apiserver}} | grep etcd-servers"
  - text:
      en: "The endpoint name: it should lead to the virtual IP, not to one master, and not through an HTTP proxy."
      zh: 检查入口域名：它应解析到虚拟 IP 而不是某一台 master，也不应经过 HTTP 代理。
    command: "grep -H server: {{>kubelet-kubeconfig}} ~/.kube/config; getent hosts \"$(sed -nE 's#.*server: https://([^:]+).*#\\1#p' ~/.kube/config)\"; env | grep -i _proxy"
fixes:
  - text:
      en: If masters are missing from the list, add a line `server NAME ADDRESS:6443 check` for each, on every balancer, and reload.
      zh: 若后端列表不全，在每台负载均衡主机上为缺少的 master 添加 `server NAME ADDRESS:6443 check`，然后重新加载。
    command: haproxy -c -f /etc/haproxy/haproxy.cfg && systemctl reload haproxy
  - text:
      en: If the API servers answer only locally, open TCP 6443 to the balancers. Under SELinux, also let haproxy connect to it.
      zh: 若 API Server 只能在本机访问，请对负载均衡主机放通 TCP 6443；启用 SELinux 时还需允许 haproxy 连接该端口。
    command: setsebool -P haproxy_connect_any 1
  - text:
      en: If an API server lists one etcd member, list them all in {{>flags-file kube-apiserver}}, one master at a time, since it must restart. Keep the backup in another folder.
      zh: 如果某个 API Server 只配置了一个 etcd 成员，请在 {{>flags-file kube-apiserver}} 中列出全部成员；它需要重启，因此要逐台 master 操作。备份文件请放在其他目录。
    risk: disrupts
  - text:
      en: If the name leads to one master and the virtual IP answers, point it there in every node's /etc/hosts, and in the installer's configuration.
      zh: 如果该域名指向某一台 master，且虚拟 IP 可用，请在每个节点的 /etc/hosts 和安装工具的配置中改为虚拟 IP。
    unless: { installer: kubekey }
  - text:
      en: If the name leads to one master and the virtual IP answers, point it there in every node's /etc/hosts and in kk's controlPlaneEndpoint.address.
      zh: 如果该域名指向某一台 master，且虚拟 IP 可用，请在每个节点的 /etc/hosts 和 kk 的 controlPlaneEndpoint.address 中改为虚拟 IP。
    when: { installer: kubekey }
examples:
  fires:
    - "Unable to connect to the server: EOF"
    - 'Error from server (InternalError): an error on the server ("") has prevented the request from succeeding'
    - "May 06 11:12:46 lb-a haproxy[733]: backend kube-apiserver has no server available!"
    - "[ALERT] 126/031246 (8) : proxy 'k8s-api' has no server available!"
    - 'E0506 11:12:46.100200   4410 memcache.go:265] couldn''t get current server API group list: Get "https://172.20.3.100:6443/api?timeout=32s": EOF'
    - "May 06 11:12:46 lb-a haproxy[733]: Server kubernetes/cp-c is DOWN, reason: Layer4 timeout, check duration: 2001ms. 0 active and 0 backup servers left. 0 sessions active, 0 requeued, 0 remaining in queue."
    - '2024/05/06 11:12:46 [error] 9#9: *77 connect() failed (113: No route to host) while connecting to upstream, client: 127.0.0.1, server: 127.0.0.1:6443, upstream: "172.20.3.11:6443", bytes from/to client:0/0'
  quiet:
    - "May 06 11:12:46 lb-a haproxy[733]: Server kubernetes/cp-c is DOWN, reason: Layer4 timeout, check duration: 2001ms. 2 active and 0 backup servers left. 0 sessions active, 0 requeued, 0 remaining in queue."
    - "[ALERT] 126/031246 (8) : backend 'bk_redis_master' has no server available!"
    - "The connection to the server 172.20.3.100:6443 was refused - did you specify the right host or port?"
    - |
      May 06 11:12:46 lb-a haproxy[733]: backend kube-apiserver has no server available!
      May 06 11:13:20 lb-a haproxy[733]: Server kube-apiserver/cp-a is UP, reason: Layer4 check passed, check duration: 0ms. 1 active and 0 backup servers online.
